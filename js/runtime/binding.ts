// The declarations that napi-rs generates, which check the classes against Rust.
import type * as generated from '../../build/binding'

export type { InARowHandle, MinesweeperHandle } from '../../build/binding'

/** What the Rust crate exports. The addon has all of it, and a wasm module the part for its game. */
export type Binding = typeof generated
