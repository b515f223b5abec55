/** Makes an instance of a file in `gridplay/wasm-files/`, as `WXWebAssembly.instantiate` does. */
export type Instantiate = (
  file: string,
  imports: Record<string, Record<string, (...values: number[]) => unknown>>,
) => Promise<object>

/** How to get WebAssembly ready. */
export interface InitOptions {
  /**
   * For hosts that load wasm only from a file, as mini-programs do. It is given the name of a file in
   * `gridplay/wasm-files/`, and resolves to its `WebAssembly.Instance`, or to an object with that as `instance`.
   */
  instantiate?: Instantiate
}
