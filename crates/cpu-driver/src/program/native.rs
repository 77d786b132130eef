//! The driver's native binary: compiled code, and the sources that it came from.
//!
//! The sources give the kernels' interfaces, and let a binary be linked, or be compiled again on
//! another CPU. After the magic comes a checksum, then fields that each start with their length:
//! the compiler's identity, the code, and three for each source.

use ferroze_disk_cache::Key;

use super::Source;
use crate::error::{Result, error};

const MAGIC: &[u8] = b"Ferroze CPU binary 1\n";

pub struct NativeBinary<'a> {
    pub sources: Vec<Source>,
    /// `None` if there is no code, or another compiler made it.
    pub compiled: Option<&'a [u8]>,
}

impl<'a> NativeBinary<'a> {
    pub fn encode(sources: &[Source], compiler: &[u8], compiled: &[u8]) -> Vec<u8> {
        let mut body = Vec::new();
        for field in [compiler, compiled]
            .into_iter()
            .chain(sources.iter().flat_map(Source::fields))
        {
            body.extend(field.len().to_le_bytes());
            body.extend(field);
        }
        [MAGIC, Key::new([&body]).as_bytes(), &body].concat()
    }

    pub fn decode(binary: &'a [u8], compiler: &[u8]) -> Result<Self> {
        let fields = split(binary).unwrap_or_default();
        let [maker, compiled, sources @ ..] = &fields[..] else {
            return Err(error!(
                ZE_RESULT_ERROR_INVALID_NATIVE_BINARY,
                "the binary is damaged or for another device; this driver needs SPIR-V or its own binary"
            ));
        };
        let sources = sources
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(Source::from_fields);
        Ok(Self {
            sources: sources.collect::<Result<_>>()?,
            compiled: (*maker == compiler && !compiled.is_empty()).then_some(compiled),
        })
    }
}

fn split(binary: &[u8]) -> Option<Vec<&[u8]>> {
    let (checksum, mut body) = binary.strip_prefix(MAGIC)?.split_first_chunk()?;
    if Key::new([body]).as_bytes() != checksum {
        return None;
    }
    let mut fields = Vec::new();
    while let Some((length, rest)) = body.split_first_chunk() {
        let field;
        (field, body) = rest.split_at_checked(usize::from_le_bytes(*length))?;
        fields.push(field);
    }
    Some(fields)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn binary() -> Vec<u8> {
        let empty_module = [0x0723_0203, 0x0001_0000, 0, 1, 0].map(u32::to_le_bytes);
        let mut source = Source::new(empty_module.as_flattened(), "-g").unwrap();
        source.specialize(7, &[1, 2]);
        NativeBinary::encode(&[source], b"this CPU", b"code")
    }

    #[test]
    fn sources_come_back_anywhere_and_code_only_for_its_compiler() {
        let binary = binary();
        assert_eq!(
            NativeBinary::decode(&binary, b"this CPU")
                .unwrap()
                .compiled
                .unwrap(),
            b"code"
        );
        let elsewhere = NativeBinary::decode(&binary, b"that CPU").unwrap();
        assert_eq!(elsewhere.compiled, None);
        assert_eq!(elsewhere.sources[0].options, "-g");
        assert_eq!(
            elsewhere.sources[0].constants().collect::<Vec<_>>(),
            [(7, &[1, 2][..])]
        );
    }

    #[test]
    fn any_damage_is_refused() {
        let binary = binary();
        for index in 0..binary.len() {
            let mut changed = binary.clone();
            changed[index] ^= 1;
            assert!(NativeBinary::decode(&changed, b"this CPU").is_err());
            assert!(NativeBinary::decode(&binary[..index], b"this CPU").is_err());
        }
    }
}
