//! Compresses the WebAssembly module for the page: `pack MODULE PACKED`.
//!
//! LZMA makes it a fifth smaller than gzip does. `web/src/lzma.ts` reads what is written here: the
//! module's length in four bytes, then a raw stream with the settings below.

use std::error::Error;
use std::fs;
use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, packed) = arguments.next().zip(arguments.next()).ok_or("pack MODULE PACKED")?;
    let module = fs::read(module)?;
    let mut options = LzmaOptions::with_preset(6);
    // WebAssembly's instructions are not aligned, so a byte's position says nothing about it.
    (options.lc, options.lp, options.pb) = (3, 0, 0);
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    let length = u32::try_from(module.len())?.to_be_bytes();
    let mut writer = LzmaWriter::new_no_header(length.to_vec(), &options, true)?;
    writer.write_all(&module)?;
    Ok(fs::write(packed, writer.finish()?)?)
}
