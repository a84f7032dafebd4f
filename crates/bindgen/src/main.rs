//! wasm-bindgen as a library. Its program must be of the very version in `Cargo.lock`, and this one always is.

use std::{env, error::Error};

use walrus::Export;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: tablehop-bindgen FILE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.omit_default_module_path(true).remove_name_section(true);
    let mut output = bindgen.generate_output()?;

    // printpdf exports functions of its own, which would keep its parser and its SVG renderer in the file.
    let module = output.wasm_mut();
    let unused: Vec<_> = module.exports.iter().filter(|export| export.name.contains("Pdf_")).map(Export::id).collect();
    unused.into_iter().for_each(|export| module.exports.delete(export));
    walrus::passes::gc::run(module);
    output.emit(folder)?;
    Ok(())
}
