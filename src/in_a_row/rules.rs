//! What both classes behind `InARow` do.

macro_rules! rules_methods {
    ($class:ident) => {
        #[napi]
        impl $class {
            #[napi]
            pub fn create(&mut self, env: &Env, options: Json) -> Result<()> {
                self.slot.set(env, InARow::new(read_options(&options)?));
                Ok(())
            }

            #[napi]
            #[allow(clippy::too_many_arguments, reason = "a call takes one object at most")]
            pub fn set_up_cells(
                &mut self,
                env: &Env,
                options: Json,
                numbers: &[u8],
                rows: u32,
                turn: Option<i64>,
                active_board: Option<i64>,
                pieces_left: Option<i64>,
            ) -> Result<()> {
                let options = read_options(&options)?;
                let cells = read_numbers(numbers, rows as usize, options.rules.grid()).thrown()?;
                let details = Details { active_board, pieces_left };
                let set_up = SetUp::new(options, cells, player("turn", turn)?, details).thrown()?;
                self.slot.set(env, InARow::from_set_up(options, set_up));
                Ok(())
            }

            #[napi]
            pub fn play(&mut self, row: i64, col: i64) -> Result<Moved> {
                self.slot.attempt(Verb::Play, [row, col])
            }

            #[napi]
            pub fn drop_into(&mut self, col: i64) -> Result<Moved> {
                self.slot.attempt(Verb::Drop, [col, 0])
            }

            #[napi]
            pub fn resign(&mut self, player: i64) -> Result<Moved> {
                self.slot.attempt(Verb::Resign, [player, 0])
            }

            #[napi]
            pub fn pass(&mut self) -> Result<Moved> {
                self.slot.attempt(Verb::Pass, [0; 2])
            }

            #[napi]
            pub fn choose(&mut self, defers: bool) -> Result<Moved> {
                self.slot.attempt(if defers { Verb::Defer } else { Verb::Swap }, [0; 2])
            }

            #[napi]
            pub fn forfeit(&mut self, player: i64, is_timeout: bool) -> Result<Moved> {
                self.slot
                    .attempt(if is_timeout { Verb::Timeout } else { Verb::Abandon }, [player, 0])
            }

            #[napi]
            pub fn agree_draw(&mut self) -> Result<Moved> {
                self.slot.attempt(Verb::AgreeDraw, [0; 2])
            }

            #[napi]
            pub fn next_round(&mut self, starter: Option<i64>) -> Result<()> {
                let starter = player("firstPlayer", starter)?;
                self.slot.get_mut()?.off_the_record().next_round(starter);
                self.slot.get_mut().map(Recorder::start_anew)
            }

            #[napi]
            pub fn reset(&mut self) -> Result<()> {
                self.slot.get_mut()?.off_the_record().reset();
                self.slot.get_mut().map(Recorder::start_anew)
            }

            /// Flat indexes.
            #[napi]
            pub fn legal_moves(&self) -> Result<Value> {
                Ok(to_value(&self.slot.game()?.legal_moves().as_slice()))
            }

            /// Flat indexes.
            #[napi]
            pub fn moves(&self) -> Result<Value> {
                Ok(to_value(&self.slot.game()?.board().moves()))
            }

            /// Pairs of a flat index and a foul's name.
            #[napi]
            pub fn forbidden_moves(&self) -> Result<Value> {
                Ok(to_value(&self.slot.game()?.forbidden_moves()))
            }

            #[napi]
            pub fn cell_name(&self, row: i64, col: i64) -> Result<String> {
                let game = self.slot.game()?;
                Ok(game.board().rules().cell_name(game.grid().cell(row, col).thrown()?))
            }

            #[napi]
            pub fn steps_to_turn(&self, player: i64, forward: bool) -> Result<u32> {
                let direction = if forward { Direction::Forward } else { Direction::Back };
                let player = Player::new("player", player).thrown()?;
                Ok(self.slot.game()?.steps_to_turn(player, direction) as u32)
            }

            #[napi]
            pub fn notation(&self) -> Result<String> {
                Ok(self.slot.game()?.notation())
            }

            #[napi]
            pub fn black(&self) -> Result<Option<u32>> {
                Ok(self.slot.game()?.board().black().map(|player| player as u32))
            }

            #[napi]
            pub fn allows_pass(&self) -> Result<bool> {
                Ok(self.slot.game()?.board().rules().allows_pass())
            }

            /// What a page has to fetch to search this game, a module and its data, and any move
            /// that makes a line at once.
            #[napi]
            pub fn search_needs(&self) -> Result<Value> {
                let game = self.slot.game()?;
                let rules = game.board().rules();
                let data = Data::for_rules(rules).map(Data::name);
                Ok(to_value(&(module_for(rules), data, game.winning_move())))
            }
        }
    };
}

pub(super) use rules_methods;
