//! What `#[napi]` means on wasm: an export for each function, and `Class.method` for each method.
//!
//! An export has no parameters. It asks JavaScript for its arguments and hands over its result
//! through the traits of `src/host/wasm/values.rs`, so one small loader serves every module.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, FnArg, ImplItem, Item, ItemImpl, Signature, Type, parse_macro_input};

/// Exports a function, a class, or the methods of an `impl` that are marked `#[napi]`.
#[proc_macro_attribute]
pub fn export(
    _: proc_macro::TokenStream,
    item: proc_macro::TokenStream,
) -> proc_macro::TokenStream {
    let mut item = parse_macro_input!(item as Item);
    let exports = match &mut item {
        Item::Fn(function) => {
            let name = &function.sig.ident;
            exported(&camel_case(&name.to_string()), quote!(#name), None, &function.sig)
        }
        Item::Struct(class) => {
            let class = &class.ident;
            let name = format!("{class}.finalize");
            quote! {
                impl crate::host::Class for #class {}
                const _: () = {
                    #[unsafe(export_name = #name)]
                    extern "C" fn export() {
                        crate::host::finalize::<#class>();
                    }
                };
            }
        }
        Item::Impl(block) => methods(block),
        other => syn::Error::new_spanned(other, "this cannot be exported").to_compile_error(),
    };
    quote!(#item #exports).into()
}

fn methods(block: &mut ItemImpl) -> TokenStream {
    let class = &*block.self_ty;
    let is_mark = |attribute: &Attribute| attribute.path().is_ident("napi");
    let export = |item: &mut ImplItem| {
        let ImplItem::Fn(method) = item else { return None };
        let mark = method.attrs.remove(method.attrs.iter().position(is_mark)?);
        let name = &method.sig.ident;
        let is_constructor = mark.to_token_stream().to_string().contains("constructor");
        let member = if is_constructor { "new".to_owned() } else { camel_case(&name.to_string()) };
        let path = format!("{}.{member}", class.to_token_stream());
        Some(exported(&path, quote!(#class::#name), Some(class), &method.sig))
    };
    block.items.iter_mut().filter_map(export).collect()
}

fn exported(
    name: &str,
    function: TokenStream,
    class: Option<&Type>,
    signature: &Signature,
) -> TokenStream {
    let (takes, arguments): (Vec<_>, Vec<_>) = (signature.inputs.iter().enumerate())
        .map(|(index, input)| {
            let value = format_ident!("argument_{index}");
            let (kind, argument) = match input {
                FnArg::Receiver(_) => (class, quote!(#value)),
                FnArg::Typed(typed) => match &*typed.ty {
                    Type::Reference(lent) => (Some(&*lent.elem), quote!(&#value)),
                    owned => (Some(owned), quote!(#value)),
                },
            };
            (quote!(let #value = <#kind as crate::host::Argument>::take();), argument)
        })
        .unzip();
    quote! {
        const _: () = {
            #[unsafe(export_name = #name)]
            extern "C" fn export() {
                #(#takes)*
                crate::host::Returned::give(#function(#(#arguments),*));
            }
        };
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}
