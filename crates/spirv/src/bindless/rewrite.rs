//! The rewrite itself: one pass to learn the module's types, and one to write it anew.

use std::collections::HashMap;

use super::{Addressing, HOOK, Operation, Request, Sampling, Value};
use crate::spec::{LINKAGE_EXPORT, LINKAGE_IMPORT, MAGIC, capability, decoration, op, storage};
use crate::{Binary, Error, Id, Instruction, Result, grammar};

/// From this version, an entry point lists every global that it uses.
const LISTS_ALL_GLOBALS: u32 = 0x1_0400;
const VOLATILE: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Scalar {
    float: bool,
    width: u32,
}

const fn scalar(float: bool, width: u32) -> Scalar {
    Scalar { float, width }
}

/// A scalar or vector type.
#[derive(Clone, Copy)]
struct Numbers {
    element: Id,
    scalar: Scalar,
    count: u32,
}

#[derive(Default)]
struct Words(Vec<u32>);

impl Words {
    fn op(&mut self, opcode: u16, operands: &[u32]) {
        (self.0).push((operands.len() as u32 + 1) << 16 | u32::from(opcode));
        self.0.extend(operands);
    }
}

fn string(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize(text.len() / 4 * 4 + 4, 0);
    let words = bytes.as_chunks().0.iter();
    words.copied().map(u32::from_le_bytes).collect()
}

#[derive(Default)]
struct Rewriter {
    next_id: Id,
    numbers: HashMap<Id, Numbers>,
    type_of: HashMap<Id, Id>,
    constants: HashMap<(Id, u64), Id>,
    // Types.
    int: Id,
    long: Id,
    float: Id,
    hook_type: Id,
    function_pointer: Id,
    /// The variable.
    hook: Id,
    /// What is added before the module's own types and globals.
    declarations: Words,
    /// The module's types and globals, and then its functions.
    body: Words,
}

pub fn module(binary: Binary, defines_hook: bool) -> Result<Vec<u32>> {
    let instructions: Vec<_> = binary.instructions().collect::<Result<_>>()?;
    let mut rewriter = Rewriter {
        next_id: binary.bound()? as Id,
        ..Default::default()
    };
    for &instruction in &instructions {
        rewriter.learn(instruction)?;
    }
    rewriter.declare(defines_hook);

    let is_type = |instruction: &Instruction| op::TYPES.contains(&instruction.opcode);
    let first_type = instructions.iter().position(is_type);
    let (head, body) = instructions.split_at(first_type.unwrap_or(instructions.len()));
    for &instruction in body {
        rewriter.rewrite(instruction)?;
    }

    let (version, hook) = (binary.version(), rewriter.hook);
    let mut out = Words(vec![MAGIC, version, 0, rewriter.next_id, 0]);
    for needed in capability::FOR_HOST_CALLS {
        out.op(op::CAPABILITY, &[needed]);
    }
    let mut extension = Some(string("SPV_INTEL_function_pointers"));
    for instruction in head {
        if let Some(name) = extension.take_if(|_| instruction.opcode != op::CAPABILITY) {
            out.op(op::EXTENSION, &name);
        }
        let mut operands = Vec::from_iter(instruction.rest());
        match instruction.opcode {
            op::CAPABILITY if operands == [capability::BINDLESS_IMAGES] => continue,
            op::EXTENSION if operands == string("SPV_INTEL_bindless_images") => continue,
            op::ENTRY_POINT if version >= LISTS_ALL_GLOBALS => operands.push(hook),
            _ => {}
        }
        out.op(instruction.opcode, &operands);
    }
    let linkage = match defines_hook {
        true => LINKAGE_EXPORT,
        false => LINKAGE_IMPORT,
    };
    let name = [&[hook, decoration::LINKAGE], &string(HOOK)[..], &[linkage]];
    out.op(op::DECORATE, &name.concat());
    Ok([out.0, rewriter.declarations.0, rewriter.body.0].concat())
}

impl Rewriter {
    fn learn(&mut self, mut instruction: Instruction) -> Result<()> {
        let opcode = instruction.opcode;
        match opcode {
            op::TYPE_INT | op::TYPE_FLOAT => {
                let [element, width] = instruction.words()?;
                let scalar = scalar(opcode == op::TYPE_FLOAT, width);
                let count = 1;
                self.numbers.insert(
                    element,
                    Numbers {
                        element,
                        scalar,
                        count,
                    },
                );
            }
            op::TYPE_VECTOR => {
                let [id, element, count] = instruction.words()?;
                if let Some(&one) = self.numbers.get(&element) {
                    self.numbers.insert(id, Numbers { count, ..one });
                }
            }
            _ if grammar::core(opcode.into()).is_some_and(|it| it.starts_with(b"tr")) => {
                let [result_type, result] = instruction.words()?;
                self.type_of.insert(result, result_type);
            }
            _ => {}
        }
        Ok(())
    }

    fn fresh(&mut self) -> Id {
        self.next_id += 1;
        self.next_id - 1
    }

    /// A type may be declared only once, so the module's own declaration moves here.
    fn declare_scalar(&mut self, scalar: Scalar) -> Id {
        let own = (self.numbers.values()).filter(|numbers| numbers.scalar == scalar);
        let id = own.map(|numbers| numbers.element).min();
        let id = id.unwrap_or_else(|| self.fresh());
        match scalar.float {
            true => self.declarations.op(op::TYPE_FLOAT, &[id, scalar.width]),
            false => self.declarations.op(op::TYPE_INT, &[id, scalar.width, 0]),
        }
        id
    }

    fn declare_type(&mut self, opcode: u16, operands: &[u32]) -> Id {
        let id = self.fresh();
        self.declarations.op(opcode, &[&[id], operands].concat());
        id
    }

    fn declare_value(&mut self, opcode: u16, result_type: Id, operands: &[u32]) -> Id {
        let id = self.fresh();
        (self.declarations).op(opcode, &[&[result_type, id], operands].concat());
        id
    }

    fn declare(&mut self, defines_hook: bool) {
        self.int = self.declare_scalar(scalar(false, 32));
        self.long = self.declare_scalar(scalar(false, 64));
        self.float = self.declare_scalar(scalar(true, 32));
        let (int, long) = (self.int, self.long);
        let signature = [int, long, long, long, int, int, int, int, int];
        let function = self.declare_type(op::TYPE_FUNCTION, &signature);
        self.function_pointer = self.declare_type(op::TYPE_POINTER, &[storage::CODE, function]);
        self.hook_type = self.declare_type(op::TYPE_STRUCT, &[long; 3]);
        let mut operands = vec![storage::CROSS_WORKGROUP];
        let pointer = self.declare_type(op::TYPE_POINTER, &[operands[0], self.hook_type]);
        if defines_hook {
            operands.push(self.declare_value(op::CONSTANT_NULL, self.hook_type, &[]));
        }
        self.hook = self.declare_value(op::VARIABLE, pointer, &operands);
    }

    /// Of type `int` or `long`.
    fn constant(&mut self, of: Id, value: u64) -> Id {
        if let Some(&id) = self.constants.get(&(of, value)) {
            return id;
        }
        let words = [value as u32, (value >> 32) as u32];
        let id = self.declare_value(op::CONSTANT, of, &words[..1 + usize::from(of == self.long)]);
        self.constants.insert((of, value), id);
        id
    }

    fn compute(&mut self, opcode: u16, result_type: Id, operands: &[u32]) -> Id {
        let id = self.fresh();
        (self.body).op(opcode, &[&[result_type, id], operands].concat());
        id
    }

    fn rewrite(&mut self, mut instruction: Instruction) -> Result<()> {
        let (int, long) = (self.int, self.long);
        let operands = Vec::from_iter(instruction.rest());
        let moved = |id: &Id| [int, long, self.float].contains(id);
        match instruction.opcode {
            op::TYPE_INT | op::TYPE_FLOAT if operands.first().is_some_and(moved) => {}
            op::TYPE_IMAGE | op::TYPE_SAMPLER | op::TYPE_SAMPLED_IMAGE => {
                let pointer = [instruction.word()?, storage::CROSS_WORKGROUP, int];
                self.body.op(op::TYPE_POINTER, &pointer);
            }
            op::CONSTANT_SAMPLER => {
                let [of, id, addressing, normalized, filter] = instruction.words()?;
                let sampling = Sampling {
                    addressing: Addressing::from_number(addressing)
                        .ok_or(instruction.malformed())?,
                    normalized: normalized != 0,
                    linear: filter != 0,
                };
                let word = self.constant(long, Value::new(0, sampling).0);
                let conversion = [of, id, op::CONVERT_U_TO_PTR.into(), word];
                self.body.op(op::SPEC_CONSTANT_OP, &conversion);
            }
            opcode if op::CONVERT_HANDLE.contains(&opcode) => {
                self.body.op(op::CONVERT_U_TO_PTR, &operands);
            }
            op::IMAGE => self.body.op(op::BITCAST, &operands),
            op::SAMPLED_IMAGE => {
                let [of, id, image, sampler] = instruction.words()?;
                let parts = [(image, Value::IMAGE_BITS), (sampler, !Value::IMAGE_BITS)];
                let parts = parts.map(|(part, mask)| {
                    let word = self.compute(op::CONVERT_PTR_TO_U, long, &[part]);
                    let mask = self.constant(long, mask);
                    self.compute(op::BITWISE_AND, long, &[word, mask])
                });
                let both = self.compute(op::BITWISE_OR, long, &parts);
                self.body.op(op::CONVERT_U_TO_PTR, &[of, id, both]);
            }
            // Images have one level, so the operands that choose one go unread.
            op::IMAGE_READ | op::IMAGE_SAMPLE_EXPLICIT_LOD => {
                let [of, id, image, place] = instruction.words()?;
                let operation = match self.numbers_in(place)?.scalar.float {
                    _ if instruction.opcode == op::IMAGE_READ => Operation::Fetch,
                    true => Operation::Sample,
                    false => Operation::SampleAtIndex,
                };
                self.read([of, id, image], Some(place), operation)?;
            }
            op::IMAGE_WRITE => self.write(instruction.words()?)?,
            op::IMAGE_QUERY_FORMAT => self.read(instruction.words()?, None, Operation::Format)?,
            op::IMAGE_QUERY_ORDER => self.read(instruction.words()?, None, Operation::Order)?,
            op::IMAGE_QUERY_SIZE | op::IMAGE_QUERY_SIZE_LOD => {
                self.read(instruction.words()?, None, Operation::Size)?;
            }
            op::IMAGE_QUERY_LEVELS | op::IMAGE_QUERY_SAMPLES => {
                self.read(instruction.words()?, None, Operation::Count)?;
            }
            opcode => self.body.op(opcode, &operands),
        }
        Ok(())
    }

    /// No pixel or coordinate has more than four.
    fn numbers_of(&self, of: Id) -> Result<Numbers> {
        let numbers = self.numbers.get(&of).filter(|numbers| numbers.count <= 4);
        numbers.copied().ok_or(Error::NotPixel(of))
    }

    fn numbers_in(&self, value: Id) -> Result<Numbers> {
        self.numbers_of(*self.type_of.get(&value).ok_or(Error::Undefined(value))?)
    }

    /// Each component of `value`, as an `int`.
    fn unpack(&mut self, value: Id) -> Result<Vec<Id>> {
        let numbers = self.numbers_in(value)?;
        let components = (0..numbers.count).map(|index| {
            let one = match numbers.count {
                1 => value,
                _ => self.compute(op::COMPOSITE_EXTRACT, numbers.element, &[value, index]),
            };
            match (numbers.scalar.float, numbers.scalar.width) {
                (false, 32) => one,
                (false, _) => self.compute(op::U_CONVERT, self.int, &[one]),
                (true, 32) => self.compute(op::BITCAST, self.int, &[one]),
                (true, _) => {
                    let float = self.compute(op::F_CONVERT, self.float, &[one]);
                    self.compute(op::BITCAST, self.int, &[float])
                }
            }
        });
        Ok(components.collect())
    }

    /// Makes one of `numbers` from an `int`.
    fn convert(&mut self, bits: Id, numbers: Numbers) -> Id {
        match (numbers.scalar.float, numbers.scalar.width) {
            (false, 32) => bits,
            (false, _) => self.compute(op::U_CONVERT, numbers.element, &[bits]),
            (true, 32) => self.compute(op::BITCAST, self.float, &[bits]),
            (true, _) => {
                let float = self.compute(op::BITCAST, self.float, &[bits]);
                self.compute(op::F_CONVERT, numbers.element, &[float])
            }
        }
    }

    /// Calls the host once for each of `values`, and gives the results.
    fn call(
        &mut self,
        image: Id,
        place: Option<Id>,
        (operation, width): (Operation, u32),
        values: Vec<Id>,
    ) -> Result<Vec<Id>> {
        let (int, long) = (self.int, self.long);
        let mut place = place.map_or(Ok(Vec::new()), |place| self.unpack(place))?;
        place.resize(3, self.constant(int, 0));
        // Nothing in the module writes the hook, so a compiler might take it for a constant.
        let hook = self.compute(op::LOAD, self.hook_type, &[self.hook, VOLATILE]);
        let [address, first, second] =
            [0, 1, 2].map(|field| self.compute(op::COMPOSITE_EXTRACT, long, &[hook, field]));
        let function = self.compute(op::CONVERT_U_TO_PTR, self.function_pointer, &[address]);
        let image = self.compute(op::CONVERT_PTR_TO_U, long, &[image]);
        let results = (0..).zip(values).map(|(channel, value)| {
            let width = width as u8;
            let request = Request {
                operation,
                channel,
                width,
            };
            let request = self.constant(int, request.bits().into());
            let operands = [
                &[function, first, second, image, request],
                &place[..],
                &[value],
            ];
            self.compute(op::FUNCTION_POINTER_CALL, int, &operands.concat())
        });
        Ok(results.collect())
    }

    fn read(
        &mut self,
        [of, id, image]: [Id; 3],
        place: Option<Id>,
        operation: Operation,
    ) -> Result<()> {
        let numbers = self.numbers_of(of)?;
        let nothing = vec![self.constant(self.int, 0); numbers.count as usize];
        let mut operands = vec![of, id];
        for bits in self.call(image, place, (operation, numbers.scalar.width), nothing)? {
            operands.push(self.convert(bits, numbers));
        }
        let opcode = match numbers.count {
            1 => op::COPY_OBJECT,
            _ => op::COMPOSITE_CONSTRUCT,
        };
        self.body.op(opcode, &operands);
        Ok(())
    }

    fn write(&mut self, [image, place, pixel]: [Id; 3]) -> Result<()> {
        let (width, values) = (self.numbers_in(pixel)?.scalar.width, self.unpack(pixel)?);
        self.call(image, Some(place), (Operation::Write, width), values)?;
        Ok(())
    }
}
