//! The opponents and the solver, through their public interface.

mod boards;
mod budgets;
mod gravity;
mod minimax;
mod playing;
mod solving;
