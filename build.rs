fn main() {
    napi_build::setup();
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        // emnapi supplies Node-API as imports, and calls back through the function table.
        for argument in [
            "--export=napi_register_wasm_v1",
            "--export-if-defined=node_api_module_get_api_version_v1",
            "--export-table",
            "--import-undefined",
        ] {
            println!("cargo::rustc-link-arg={argument}");
        }
    }
}
