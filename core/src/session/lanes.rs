//! Questions about a function's accesses, lane by lane.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use hashbrown::HashSet;

use super::source::Sources;
use super::{FunctionView, Session, words};
use crate::analysis::lanes::{self, Program, Wave};
use crate::api::{
    Access, Accesses, InstructionId, LaneOptions, LanePicture, Launch, MemoryRun, Note, Pass, Position, Severity,
    StepId,
};
use crate::explain::lanes::transfers;
use crate::explain::{self, Names};
use crate::isa::Flags;
use crate::mir::Inst;
use crate::passes::{Miss, Requirement};
use crate::text::Problem;

impl FunctionView<'_> {
    /// What each access costs a wave, at a position. Beyond the last step, that is the result.
    pub fn accesses(&mut self, position: Position, options: &LaneOptions) -> Accesses {
        self.trace.seek(self.function, position.0);
        let accesses = lanes::accesses(self.function);
        let wave = Wave::run(self.program(), options, &accesses);
        Accesses {
            launch: explain::lanes::launch(wave.shape(), wave.inputs().iter(), options),
            accesses: accesses.iter().map(|&access| self.access(&wave, access)).collect(),
        }
    }

    /// One access lane by lane, with its picture. `None` unless it is one of [`Self::accesses`] at that position.
    pub fn lanes(&mut self, position: Position, id: InstructionId, options: &LaneOptions) -> Option<LanePicture> {
        self.lane_picture(position, id, options, false)
    }

    pub(super) fn lane_picture(
        &mut self,
        position: Position,
        id: InstructionId,
        options: &LaneOptions,
        inline: bool,
    ) -> Option<LanePicture> {
        self.trace.seek(self.function, position.0);
        let function = &*self.function;
        let inst = (id.0 < function.inst_count()).then(|| Inst::new(id.0))?;
        (function.layout().contains(inst) && lanes::is_access(function.inst(inst))).then(|| {
            let wave = Wave::run(self.program(), options, &[inst]);
            explain::lanes::picture(function, &wave, options, (inst, self.access(&wave, inst)), inline)
        })
    }

    /// Runs the accesses that a step removes and adds, for one lane. `None` if it has none, if they do not move whole
    /// words, or if their addresses cannot be worked out.
    pub fn memory_run(&mut self, step: StepId) -> Option<MemoryRun> {
        self.trace.steps.get(step.0)?;
        let [old, new] = [step.0, step.0 + 1].map(|position| {
            self.trace.seek(self.function, position);
            self.function.insts().map(|inst| inst.id).collect::<Vec<_>>()
        });
        // With one work-item, even an address from loaded data has a value.
        let options = LaneOptions { workgroup: Some([1, 1, 1]), ..LaneOptions::default() };
        let mut stores = false;
        let [before, after] = [(step.0, &old, &new), (step.0 + 1, &new, &old)].map(|(position, own, other)| {
            self.trace.seek(self.function, position);
            let (function, other) = (&*self.function, other.iter().collect::<HashSet<_>>());
            let (accesses, helpers): (Vec<_>, Vec<_>) = (own.iter().filter(|inst| !other.contains(inst)))
                .partition(|&&inst| function.inst(inst).is(Flags::LOAD | Flags::STORE));
            stores |= function.inst(*accesses.first()?).is(Flags::STORE);
            transfers::moved(function, &Wave::run(self.program(), &options, &accesses), &accesses, &helpers)
        });
        Some(transfers::run(stores, &before?, &after?))
    }

    /// For the report, if the options ask for lanes.
    pub(super) fn reported_accesses(&mut self) -> (Option<Launch>, Option<Vec<Access>>) {
        let found = self.options.lanes.as_ref().map(|options| self.accesses(Position(usize::MAX), options));
        found.map(|found| (found.launch, found.accesses)).unzip()
    }

    /// Conflicts and scattered accesses, as merging leaves them.
    pub(super) fn add_lane_findings(&mut self) {
        let pass = Pass::LoadStoreOpt;
        let Some(end) = self.trace.end_of(pass) else { return };
        self.trace.seek(self.function, end);
        let mut findings = lanes::findings(self.program(), &self.options.lanes.clone().unwrap_or_default());
        // A stride that is taken to be 1 in one finding is not taken to be 1024 in the next.
        let strided = self.trace.misses.iter().filter(|miss| words::code(miss.failed) == "distance-unknown");
        let strided: HashSet<_> = strided.flat_map(|miss| &miss.subjects).copied().collect();
        findings.retain(|(access, costly)| !costly.has_default_argument || !strided.contains(access));
        let as_miss = |(access, costly)| Miss { pass, failed: Requirement::Cheap(costly), subjects: [access].into() };
        self.trace.misses.extend(findings.into_iter().map(as_miss));
    }

    fn program(&self) -> Program<'_> {
        Program { function: self.function, header: self.context.header, ir: self.context.ir, others: self.others }
    }

    fn access(&self, wave: &Wave, inst: Inst) -> Access {
        let (function, names) = (&*self.function, Names(self.function));
        let (lanes, summary) = explain::lanes::cost(function, wave.footprint(inst));
        Access {
            id: inst.into(),
            name: names.access(inst),
            place: names.source_span(inst).and_then(|span| self.paste.place(span)),
            source: Sources { ir: self.context.ir, paste: self.paste, function }.place(&[inst]),
            stores: function.inst(inst).is(Flags::STORE),
            lanes,
            summary,
        }
    }
}

/// Refuses lane options that cannot be read, and warns of a name that no function has.
pub fn check_options(session: &mut Session) -> Result<(), Note> {
    let Some(options) = session.options.lanes.clone() else { return Ok(()) };
    if let Some(problem) = explain::lanes::problems(&options).into_iter().next() {
        return Err(session.paste.note(Severity::Error, Problem::new("lane-options", problem)));
    }
    if options.set.is_empty() {
        return Ok(());
    }
    let launches = session.each_function(|view| view.accesses(Position(usize::MAX), &options).launch);
    let known: Vec<String> = launches.into_iter().flat_map(|launch| launch.inputs).map(|input| input.name).collect();
    for name in options.set.keys().filter(|name| !known.contains(name)) {
        let message = format!("{name} is set, but no address or branch depends on an input of that name.");
        session.notes.push(session.paste.note(Severity::Warning, Problem::new("unknown-lane-input", message)));
    }
    Ok(())
}
