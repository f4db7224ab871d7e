//! Instructions written as MIR with holes, and weighted tables of them.
//!
//! | Hole | Filled with |
//! |---|---|
//! | `<a\|b>` | one of the alternatives |
//! | `<=class>` | a new register |
//! | `<class>` | a value of that class |
//! | `<vcc>` | VCC in the wave size of the processor |
//!
//! A class is LLVM's name, `mask` for a lane mask, or `v1` to `v4` for that many VGPRs.
//! A generator may give other holes a meaning.
//!
//! A table's entry is a line with a weight and optional opcodes, followed by indented templates
//! in which `*` stands for one of those opcodes.

use super::Random;
use super::builder::{Builder, Instruction};
use super::processor::Bank;

pub(super) struct Table(Vec<(u32, Entry)>);

struct Entry {
    opcodes: Vec<&'static str>,
    templates: Vec<&'static str>,
}

impl Table {
    pub fn parse(text: &'static str) -> Self {
        let mut entries: Vec<(u32, Entry)> = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(template) = line.strip_prefix("  ") {
                entries.last_mut().unwrap().1.templates.push(template);
            } else {
                let mut words = line.split(' ');
                let weight = words.next().unwrap().parse().unwrap();
                let (opcodes, templates) = (words.collect(), Vec::new());
                entries.push((weight, Entry { opcodes, templates }));
            }
        }
        Self(entries)
    }

    pub fn pick(&self, random: &mut Random) -> String {
        let entry = random.weighted(&self.0);
        let template = random.pick(&entry.templates);
        if entry.opcodes.is_empty() { template.to_owned() } else { template.replace('*', random.pick(&entry.opcodes)) }
    }

    /// A template that suits the caller.
    pub fn pick_where(&self, random: &mut Random, suits: impl Fn(&str) -> bool) -> String {
        let mut templates = std::iter::repeat_with(|| self.pick(random));
        templates.find(|template| suits(template)).unwrap()
    }
}

/// A table that is read once from a file beside the caller.
macro_rules! table {
    ($file:literal) => {{
        use $crate::generate::template::Table;
        static TABLE: std::sync::LazyLock<Table> = std::sync::LazyLock::new(|| Table::parse(include_str!($file)));
        &*TABLE
    }};
}
pub(super) use table;

impl Builder {
    pub fn fill(&mut self, template: &str) -> Instruction {
        self.fill_with(template, |_, _| None)
    }

    /// Fills, emits and offers the results.
    pub fn add(&mut self, template: &str) {
        let instruction = self.fill(template);
        self.place(instruction);
    }

    /// Fills the holes from left to right, asking `special` first.
    pub fn fill_with(
        &mut self,
        template: &str,
        mut special: impl FnMut(&mut Self, &str) -> Option<String>,
    ) -> Instruction {
        let mut instruction = Instruction::default();
        let mut pieces = template.split(['<', '>']);
        while let Some(text) = pieces.next() {
            instruction.text += text;
            if let Some(hole) = pieces.next() {
                let filling = special(self, hole);
                let filling = filling.unwrap_or_else(|| self.common_hole(hole, &mut instruction));
                instruction.text += &filling;
            }
        }
        instruction
    }

    fn common_hole(&mut self, hole: &str, instruction: &mut Instruction) -> String {
        if hole.contains('|') {
            let alternatives: Vec<_> = hole.split('|').collect();
            self.random.pick(&alternatives).to_owned()
        } else if hole == "vcc" {
            self.processor.vcc().to_owned()
        } else if let Some(class) = hole.strip_prefix('=') {
            let result = self.register(&self.class(class));
            instruction.results.push(result.clone());
            result.definition()
        } else if let Some(dwords) = vector_width(hole) {
            self.vector(Bank::Vgpr, dwords)
        } else {
            self.value(&self.class(hole))
        }
    }

    fn class(&self, name: &str) -> String {
        match vector_width(name) {
            Some(dwords) => self.processor.vector_class(Bank::Vgpr, dwords),
            None if name == "mask" => self.processor.mask_class().to_owned(),
            None => name.to_owned(),
        }
    }
}

fn vector_width(name: &str) -> Option<i64> {
    name.strip_prefix('v')?.parse().ok()
}
