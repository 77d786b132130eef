//! The C expressions in the header's comments, such as `pitch != 0 && pitch < region.width`.

/// From the loosest binding to the tightest.
const OPERATORS: [&[&str]; 8] = [
    &["||"],
    &["&&"],
    &["|"],
    &["&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["-"],
    &["*", "%"],
];

#[derive(Clone, Debug)]
pub enum Formula {
    Number(usize),
    /// A parameter, or a part of one.
    Path(String),
    Operation(&'static str, Box<[Formula; 2]>),
    Choice(Box<[Formula; 3]>),
}

struct Parser<'a> {
    rest: &'a str,
    constant: &'a dyn Fn(&str) -> Option<usize>,
}

impl Parser<'_> {
    fn takes(&mut self, token: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(token);
        // `&` is not the start of `&&`.
        let after = after.filter(|after| !after.starts_with(['&', '|']));
        after.map(|after| self.rest = after).is_some()
    }

    fn whole(&mut self) -> Option<Formula> {
        let first = self.operations(0)?;
        if !self.takes("?") {
            return Some(first);
        }
        let (yes, no) = (self.whole()?, self.takes(":").then(|| self.whole())??);
        Some(Formula::Choice(Box::new([first, yes, no])))
    }

    fn operations(&mut self, level: usize) -> Option<Formula> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.operand();
        };
        let mut left = self.operations(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.takes(operator)) {
            left = Formula::Operation(operator, Box::new([left, self.operations(level + 1)?]));
        }
        Some(left)
    }

    fn operand(&mut self) -> Option<Formula> {
        if self.takes("(") {
            return self.whole().filter(|_| self.takes(")"));
        }
        let text = self.rest.trim_start().trim_start_matches("::");
        let ends = |&(at, letter): &(usize, char)| {
            let in_arrow = text[at..].starts_with("->") || text[..at].ends_with('-');
            !(letter.is_alphanumeric() || "_.[]".contains(letter) || in_arrow)
        };
        let end = text
            .char_indices()
            .find(ends)
            .map_or(text.len(), |end| end.0);
        let word;
        (word, self.rest) = text.split_at(end);
        Some(match word {
            "" => return None,
            "NULL" | "nullptr" => Formula::Number(0),
            _ if word.starts_with("UR_") => Formula::Number((self.constant)(word)?),
            _ => word
                .parse()
                .map_or(Formula::Path(word.into()), Formula::Number),
        })
    }
}

impl Formula {
    pub fn parse(text: &str, constant: &dyn Fn(&str) -> Option<usize>) -> Option<Self> {
        let mut parser = Parser {
            rest: text,
            constant,
        };
        parser.whole().filter(|_| parser.rest.is_empty())
    }

    /// Each way for it to hold: `a && (b || c)` gives `a && b` and `a && c`.
    pub fn ways(&self) -> Vec<Self> {
        let Self::Operation(operator @ ("||" | "&&"), sides) = self else {
            return vec![self.clone()];
        };
        let [left, right] = sides.each_ref().map(Self::ways);
        if *operator == "||" {
            return [left, right].concat();
        }
        let both = |left: &Self, right: &Self| {
            Self::Operation("&&", Box::new([left.clone(), right.clone()]))
        };
        left.iter()
            .flat_map(|left| right.iter().map(move |right| both(left, right)))
            .collect()
    }

    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Operation(_, parts) => parts.iter().flat_map(Self::leaves).collect(),
            Self::Choice(parts) => parts.iter().flat_map(Self::leaves).collect(),
            leaf => vec![leaf],
        }
    }

    /// `None` if it reads through a null pointer, or divides by zero.
    pub fn value(&self, read: &dyn Fn(&str) -> Option<usize>) -> Option<usize> {
        let (operator, [left, right]) = match self {
            Self::Number(number) => return Some(*number),
            Self::Path(path) => return read(path),
            Self::Choice(parts) => {
                return parts[if parts[0].value(read)? != 0 { 1 } else { 2 }].value(read);
            }
            Self::Operation(operator, sides) => (*operator, &**sides),
        };
        let (left, right) = (left.value(read)?, || right.value(read));
        Some(match operator {
            "||" => (left != 0 || right()? != 0).into(),
            "&&" => (left != 0 && right()? != 0).into(),
            "==" => (left == right()?).into(),
            "!=" => (left != right()?).into(),
            "<=" => (left <= right()?).into(),
            ">=" => (left >= right()?).into(),
            "<" => (left < right()?).into(),
            ">" => (left > right()?).into(),
            "|" => left | right()?,
            "&" => left & right()?,
            "-" => left.wrapping_sub(right()?),
            "*" => left.wrapping_mul(right()?),
            _ => left.checked_rem(right()?)?,
        })
    }
}
