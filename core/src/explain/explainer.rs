//! What words need to know beyond the function, in order to point into the user's text and to propose changes to it.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use cranelift_entity::EntityRef;

use super::Names;
use crate::analysis::alias::Aliases;
use crate::api::{Mention, Options, Place, Remedy, TextEdit};
use crate::mir::{Function, Inst, Origin, Text};
use crate::rewrite::Context;

pub struct Explainer<'a> {
    pub function: &'a Function,
    pub context: Context<'a>,
    pub aliases: Aliases<'a>,
    pub options: &'a Options,
    /// Where a span of the source is in the user's text.
    pub place: &'a dyn Fn(Range<usize>) -> Option<Place>,
}

impl Explainer<'_> {
    pub fn names(&self) -> Names<'_> {
        Names(self.function)
    }

    pub fn mention(&self, inst: Inst) -> Mention {
        let names = self.names();
        let place = names.source_span(inst).and_then(self.place);
        Mention { id: inst.into(), name: names.inst(inst), place, source: None }
    }

    pub fn with_options(&self, advice: impl Into<String>, change: impl FnOnce(&mut Options)) -> Remedy {
        let mut options = self.options.clone();
        change(&mut options);
        Remedy { options: Some(options), ..Remedy::advice(advice) }
    }

    /// `merit` is a clause such as "which has SDWA".
    pub fn with_processor(&self, cpu: &str, merit: &str) -> Remedy {
        if self.context.ir.attributes(&self.function.name).cpu.is_some()
            || self.function.insts().any(|inst| self.function.is_finished(inst))
        {
            return Remedy::advice(format!("Compile for a processor such as {cpu}, {merit}."));
        }
        self.with_options(format!("Use {cpu}, {merit}."), |options| options.cpu = Some(cpu.into()))
    }

    /// The edits are kept only if all of them can be made.
    pub fn with_edits(&self, advice: impl Into<String>, edits: impl IntoIterator<Item = Option<TextEdit>>) -> Remedy {
        Remedy { edits: edits.into_iter().collect::<Option<Vec<_>>>().unwrap_or_default(), ..Remedy::advice(advice) }
    }

    pub fn edit(&self, span: Range<usize>, text: String) -> Option<TextEdit> {
        Some(TextEdit { place: (self.place)(span)?, text })
    }

    /// Only an instruction that the user wrote as MIR can be edited.
    pub fn written(&self, inst: Inst) -> Option<Text> {
        match self.function.inst(inst).origin() {
            Origin::Source(text) if !self.function.is_lifted => Some(*text),
            _ => None,
        }
    }

    pub fn append(&self, inst: Inst, text: String) -> Option<TextEdit> {
        let mut edit = self.edit(self.written(inst)?.span(), text)?;
        edit.place.column = edit.place.end_column;
        Some(edit)
    }

    pub fn delete_within(&self, inst: Inst, words: &str) -> Option<TextEdit> {
        let text = self.written(inst)?;
        let start = text.span().start + self.function.texts[text].find(words)?;
        self.edit(start..start + words.len(), String::new())
    }

    /// Replaces an instruction's text from `word` to its end.
    pub fn replace_from(&self, inst: Inst, word: &str, new: String) -> Option<TextEdit> {
        let text = self.written(inst)?;
        self.edit(text.span().start + self.function.texts[text].rfind(word)?..text.span().end, new)
    }

    pub fn rename_within(&self, inst: Inst, old: &str, new: &str) -> Option<TextEdit> {
        let text = self.written(inst)?;
        self.edit(text.span(), renamed(&self.function.texts[text], old, new)?)
    }

    /// Gives `user` a repetition of `original` for itself, above `anchor`, which is one of the two.
    pub fn repeat_for(&self, original: Inst, user: Inst, anchor: Inst) -> [Option<TextEdit>; 2] {
        let old = self.names().inst(original);
        let new = format!("%again{}_{}", original.index(), user.index());
        let unkilled = self
            .written(original)
            .and_then(|text| self.edit(text.span(), self.function.texts[text].replace("killed ", "")));
        let class = self.function.inst(original).result().and_then(|result| self.function.class_name(result.reg));
        let computation = unkilled.as_ref().and_then(|edit| edit.text.split_once(" = "));
        let repetition = class.zip(computation).map(|(class, (_, rest))| format!("{new}:{class} = {rest}\n"));
        let mut edits = [unkilled, self.rename_within(user, &old, &new)];
        let above = &mut edits[usize::from(anchor == user)];
        *above = above.take().zip(repetition).map(|(edit, repetition)| TextEdit {
            text: repetition + &" ".repeat(edit.place.column - 1) + &edit.text,
            ..edit
        });
        edits
    }

    /// Kill flags are dropped, since they may not be true at the new place.
    pub fn move_after(&self, inst: Inst, anchor: Inst) -> [Option<TextEdit>; 2] {
        let removal = self.written(inst).and_then(|text| self.edit(text.span(), String::new()));
        let insertion = self.written(inst).zip(removal.as_ref()).and_then(|(text, removal)| {
            let indent = " ".repeat(removal.place.column - 1);
            self.append(anchor, format!("\n{indent}{}", self.function.texts[text].replace("killed ", "")))
        });
        [removal, insertion]
    }
}

/// `None` if the register is not named in `text`.
fn renamed(text: &str, old: &str, new: &str) -> Option<String> {
    let mut pieces = text.split(old);
    let mut result = String::from(pieces.next()?);
    for piece in pieces {
        let is_other = piece.starts_with(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
        result.extend([if is_other { old } else { new }, piece]);
    }
    (result != text).then_some(result)
}
