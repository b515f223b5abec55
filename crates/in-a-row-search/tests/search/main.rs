//! The opponents and the solver, through their public interface.

mod boards;
mod book;
mod budgets;
mod data;
mod gravity;
mod judging;
mod minimax;
mod playing;
mod renju;
mod set_ups;
mod solving;
mod variants;
