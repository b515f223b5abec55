//! The napi-rs classes.
