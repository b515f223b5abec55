fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // The loader winds the stack back after a call that ran out of memory.
        println!("cargo::rustc-link-arg=--export=__stack_pointer");
    } else {
        napi_build::setup();
    }
}
