//! Turns dumps, fragments and YAML that is mixed with other text into the YAML that the parser reads.

mod body;
mod code;
mod dump;
mod header;
mod operands;
mod outline;
mod versions;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

pub use code::{is_annotated, is_code, is_label, remark_start};
pub use dump::is_header as is_dump_header;
use hashbrown::HashMap;

use self::outline::{Form, Section};
use self::versions::Moment;
use super::advice::STOP;
use super::paste::Rewriter;
use super::read::after_ssa;
use super::{Problem, Remarks};
use crate::api::{Options, Pass};
use crate::lines::{line_around, lines, span_of};
use crate::mir::UNNAMED;

/// A later dump of a function that was read, taken after one of mirstep's passes.
pub struct LaterDump {
    pub function: String,
    pub pass: Pass,
    /// Among the dumps of the input, counting from 1.
    pub number: usize,
    pub yaml: String,
    /// Its first line.
    pub span: Range<usize>,
}

pub struct Converter<'a> {
    pub options: &'a Options,
    /// Whether the text is the first side of a diff.
    pub is_before_side: bool,
    pub remarks: &'a mut Remarks,
}

impl Converter<'_> {
    /// Writes nothing if there is no function.
    pub fn convert(&mut self, out: &mut Rewriter) -> Result<Vec<LaterDump>, Problem> {
        let source = out.source;
        let sections = outline::sections(source, self.remarks)?;
        let has_whole = sections.iter().any(|section| matches!(section.form, Form::Yaml | Form::Dump));
        let has_yaml = sections.iter().any(|section| section.form == Form::Yaml);
        let (mut functions, mut module) = (Vec::new(), None);
        for section in &sections {
            match section.form {
                Form::Module if has_yaml && module.is_none() => module = Some(section),
                Form::Module => outline::note_skipped(source, section.span.clone(), self.remarks),
                Form::Fragment if has_whole => outline::note_skipped(source, section.span.clone(), self.remarks),
                _ => functions.push(section),
            }
        }
        if let Some(number) = self.options.dump.filter(|number| !(1..=functions.len()).contains(number)) {
            let problem = Problem::new(
                "no-such-dump",
                format!("The input has no dump {number}, so the choice is left to mirstep."),
            );
            self.remarks.warn(problem);
        }
        if let Some(module) = module {
            header::write_module(out, module.span.clone());
        }
        let mut later_dumps = Vec::new();
        for (name, numbers) in by_name(&functions) {
            let chosen = self.choose(source, &name, &numbers, &functions, &mut later_dumps);
            write_function(out, &name, chosen, self.remarks);
        }
        Ok(later_dumps)
    }

    fn choose<'s>(
        &mut self,
        source: &str,
        name: &str,
        numbers: &[usize],
        functions: &[&'s Section<'s>],
        later_dumps: &mut Vec<LaterDump>,
    ) -> &'s Section<'s> {
        let sections = numbers.iter().map(|number| functions[number - 1]);
        let versions: Vec<_> = sections.map(|section| (section, Moment::of(section, self.is_before_side))).collect();
        let asked = numbers.iter().position(|&number| Some(number) == self.options.dump);
        let chosen = asked.unwrap_or_else(|| versions::best(source, &versions));
        for (index, (&(section, moment), &number)) in
            versions.iter().zip(numbers).enumerate().filter(|_| numbers.len() > 1)
        {
            let span =
                section.banner.map_or_else(|| line_around(source, section.span.start), |line| span_of(source, line));
            let what = format!("Dump {number} is {name}{}", versions::describe(moment));
            if index == chosen {
                self.remarks.inform(Problem::new("dump-chosen", format!("{what}. The run starts here.")).at(span));
                continue;
            }
            let options = Options { dump: Some(number), ..self.options.clone() };
            let problem = Problem::new("other-dump", format!("{what}.")).at(span.clone());
            self.remarks.inform(problem.offering_options(format!("Start from dump {number}."), options));
            // Once another pass has come between, a difference says nothing.
            let is_ours = |(_, moment): &(_, Option<Moment>)| moment.and_then(Moment::known_pass).is_some();
            let is_comparable =
                (chosen + 1..=chosen + 4).contains(&index) && versions[chosen + 1..index].iter().all(is_ours);
            if let Some(pass) = moment.filter(|moment| moment.is_after && is_comparable).and_then(Moment::known_pass) {
                let mut yaml = Rewriter::new(source);
                write_function(&mut yaml, name, section, &mut Remarks::default());
                later_dumps.push(LaterDump { function: name.into(), pass, number, yaml: yaml.into_text(), span });
            }
        }
        versions[chosen].0
    }
}

/// Each name, in the order of the text, with the numbers of the sections that have it. These count from 1.
fn by_name(functions: &[&Section]) -> Vec<(String, Vec<usize>)> {
    let (mut groups, mut index_of, mut unnamed) = (Vec::new(), HashMap::new(), 0);
    for (section, number) in functions.iter().zip(1..) {
        let name = section.name.map_or_else(
            || {
                unnamed += 1;
                if unnamed == 1 { UNNAMED.into() } else { format!("{UNNAMED}{unnamed}") }
            },
            String::from,
        );
        let index = *index_of.entry(name.clone()).or_insert(groups.len());
        if index == groups.len() {
            groups.push((name, Vec::new()));
        }
        groups[index].1.push(number);
    }
    groups
}

fn write_function(out: &mut Rewriter, name: &str, section: &Section, remarks: &mut Remarks) {
    let (source, span) = (out.source, section.span.clone());
    let first_code = lines(source, span.clone()).find(|line| is_code(source[line.clone()].trim_ascii()));
    let body_start =
        if section.form == Form::Fragment { span.start } else { first_code.map_or(span.end, |line| line.start) };
    out.write("---\n");
    if section.form != Form::Yaml || section.name.is_none() {
        write_name(out, name);
    }
    match section.form {
        Form::Yaml => header::write_fields(out, span.start..body_start, remarks),
        Form::Dump => {
            dump::write_fields(out, section, &source[span.start..body_start], remarks);
            note_stage(source, name, section, remarks);
        }
        Form::Fragment | Form::Module => {}
    }
    body::write(out, body_start..span.end, section.form, remarks);
    out.write("...\n");
}

pub fn write_name(out: &mut Rewriter, name: &str) {
    let is_plain = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(&byte));
    out.write(&if is_plain { format!("name: {name}\n") } else { format!("name: '{}'\n", name.replace('\'', "''")) });
}

fn note_stage(source: &str, name: &str, dump: &Section, remarks: &mut Remarks) {
    let is_late = |list: &&str| !list.contains("IsSSA") && !list.contains("NoVRegs");
    if let Some(list) = dump::properties(source, dump).filter(is_late) {
        remarks.warn(after_ssa(name, STOP).at(span_of(source, list)));
    }
    if !dump.is_closed {
        let message = format!("The dump of {name} has no last line, so it may be cut off here.");
        let last = line_around(source, source.floor_char_boundary(dump.span.end - 1));
        remarks.warn(Problem::new("unfinished-dump", message).at(last));
    }
}
