//! The opponents and the solver, through their public interface.

mod boards;
mod minimax;
mod solving;
