//! The R600 passes where llc is no reference: the safe rules, old LLVM's clamp, what only MIR can
//! hold, and the words. A source's value is its operand, then abs, then neg.

use std::fs;

use mirstep::{FunctionReport, Options, Pass, Rules, Session};
use mirstep_harness::cases;

const FOLD: &[Pass] = &[Pass::R600FoldOperands];
const EXPAND: &[Pass] = &[Pass::R600ExpandPseudos];
const UNFOLD: &[Pass] = &[Pass::R600Unfold];

struct Run {
    mir: String,
    functions: Vec<FunctionReport>,
}

fn run(mir: &str, passes: &[Pass], rules: Rules) -> Run {
    let mut options = Options::default();
    (options.cpu, options.passes, options.rules) = (Some("cypress".into()), Some(passes.to_vec()), rules);
    let mut session = Session::new(mir, &options).unwrap();
    session.verify().unwrap();
    Run { mir: session.mir(), functions: session.report().functions }
}

impl Run {
    #[track_caller]
    fn has(&self, text: &str) -> &Self {
        assert!(self.mir.contains(text), "{text} is not in\n{}", self.mir);
        self
    }

    #[track_caller]
    fn lacks(&self, text: &str) -> &Self {
        assert!(!self.mir.contains(text), "{text} is in\n{}", self.mir);
        self
    }

    /// Each step, fault and miss, as `code: sentence`.
    fn words(&self) -> Vec<String> {
        let steps = || self.functions.iter().flat_map(|function| &function.steps);
        let faults = steps().flat_map(|step| &step.warnings).map(|warning| (warning.quirk, &warning.message));
        let misses = self.functions.iter().flat_map(|function| &function.misses);
        let all = (steps().map(|step| (step.kind, &step.summary)))
            .chain(faults)
            .chain(misses.map(|miss| (miss.reason, &miss.summary)));
        all.map(|(code, sentence)| format!("{code}: {sentence}")).collect()
    }

    #[track_caller]
    fn says(&self, start: &str) -> &Self {
        assert!(self.words().iter().any(|words| words.starts_with(start)), "{start} is not in {:#?}", self.words());
        self
    }
}

fn case(name: &str) -> String {
    fs::read_to_string(cases::folder().join(format!("r600/{name}.mir"))).unwrap()
}

/// A function in which `%0` is defined.
fn function(lines: &[&str]) -> String {
    let start =
        "name: f\ntracksRegLiveness: true\nbody: |\n  bb.0:\n    liveins: $t0_xyzw\n    %0:r600_reg32 = COPY $t0_x";
    format!("{start}\n    {}\n", lines.join("\n    "))
}

fn floor(result: u32, source: &str) -> String {
    format!("%{result}:r600_reg32 = FLOOR 1, 0, 0, 0, {source}, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0")
}

#[test]
fn the_safe_rules_repair_or_refuse_each_fault() {
    for (name, quirk, repaired) in [
        ("04-abs-of-neg", "negation-inside-abs", "FLOOR 1, 0, 0, 0, %1, 0, 0, 1, -1,"),
        ("05-neg-of-neg", "double-negation", "FLOOR 1, 0, 0, 0, %1, 0, 0, 0, -1,"),
        ("10-negative-zero", "negative-zero-lost", "$alu_literal_x, 0, 0, 0, -1, 1, $pred_sel_off, -2147483648,"),
        ("23-pair-zero", "pair-zero-uncounted", "$alu_const, 0, 0, 2058, %4, 0, 0, -1,"),
    ] {
        run(&case(name), FOLD, Rules::Llvm22).says(quirk).lacks(repaired);
        let safe = run(&case(name), FOLD, Rules::Safe);
        assert!(safe.has(repaired).functions[0].steps.iter().all(|step| step.warnings.is_empty()));
    }
}

#[test]
fn a_lost_sign_under_abs_is_no_fault() {
    let negated = "%2:r600_reg32 = FLOOR 1, 0, 0, 0, %1, 1, 0, 1, -1, 1, $pred_sel_off, 0, 0";
    for pseudo in ["%1:r600_reg32 = FNEG_R600 %0", "%1:r600_reg32 = MOV_IMM_F32 float -0.0"] {
        let [llvm, safe] = [Rules::Llvm22, Rules::Safe].map(|rules| run(&function(&[pseudo, negated]), FOLD, rules));
        assert_eq!((llvm.words().len(), &llvm.mir), (1, &safe.mir));
    }
}

#[test]
fn a_clamp_folds_into_a_copy_of_its_producer() {
    let (original, clamp) = (floor(1, "killed %0"), "%2:r600_reg32 = CLAMP_R600 %1");
    let clamped = "%2:r600_reg32 = FLOOR 1, 0, 0, 1, %0, 0,";
    run(&function(&[&original, clamp, "RETURN implicit %2"]), FOLD, Rules::Llvm22)
        .has(clamped)
        .lacks("%1")
        .says("fold-clamp: %2 becomes a copy of the FLOOR with its clamp bit set. %1 has no other use and goes.");
    run(&function(&[&original, clamp, "RETURN implicit %1"]), FOLD, Rules::Llvm22).has(clamped).has(&original);
}

#[test]
fn a_clamp_of_anything_else_becomes_a_move() {
    run(&function(&["%1:r600_reg32 = CLAMP_R600 %0"]), &[FOLD, EXPAND].concat(), Rules::Llvm22)
        .has("%1:r600_reg32 = MOV 1, 0, 0, 1, %0, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0")
        .says("expand-clamp: %1 becomes a MOV of %0");
    run(&function(&["%1:r600_reg32 = CLAMP_R600 %0"]), FOLD, Rules::Llvm22).says("nothing-to-clamp: The CLAMP_R600 %1");
}

#[test]
fn a_fold_keeps_its_input_alive_and_debug_values_honest() {
    let lines = ["%1:r600_reg32 = FNEG_R600 %0", "DBG_VALUE %1, $noreg", "KILL killed %0", &floor(2, "killed %1")];
    let folded = run(&function(&lines), FOLD, Rules::Llvm22);
    assert_eq!(folded.lacks("killed").has("DBG_VALUE $noreg, $noreg").words().len(), 1);
}

#[test]
fn a_physical_input_folds_only_while_it_lasts() {
    let fold =
        |between| run(&function(&["%1:r600_reg32 = FNEG_R600 $t0_y", between, &floor(2, "%1")]), FOLD, Rules::Llvm22);
    fold("$t0_z = IMPLICIT_DEF").has("FLOOR 1, 0, 0, 0, $t0_y, 1,");
    fold("KILL killed $t0_xyzw").has("FLOOR 1, 0, 0, 0, $t0_y, 1,").lacks("killed");
    fold("$t0_xyzw = IMPLICIT_DEF").has("FNEG_R600").says("input-overwritten: The FNEG_R600 %1 reads $t0_y");
    fold("SOMETHING_NEW").has("FNEG_R600").says("input-overwritten");
}

#[test]
fn a_pseudo_that_reads_itself_does_not_fold() {
    run(&function(&["%1:r600_reg32 = FNEG_R600 %1", &floor(2, "%1")]), FOLD, Rules::Llvm22).says("input-overwritten");
}

#[test]
fn a_literal_zero_that_is_read_keeps_the_slot() {
    let add = "%2:r600_reg32 = ADD_INT 0, 0, 1, 0, 0, 0, $alu_literal_x, 0, 0, 0, -1, %1, 0, 0, 0, -1, 1, $pred_sel_off, 0, 0";
    run(&function(&["%1:r600_reg32 = MOV_IMM_I32 7", add]), FOLD, Rules::Llvm22).has(add).says("literal-slot-taken");
}

#[test]
fn an_address_stays_out_of_a_vector() {
    let vector = "%2:r600_reg64 = REG_SEQUENCE %0, %subreg.sub0, %1, %subreg.sub1";
    run(&function(&["%1:r600_reg32 = MOV_IMM_GLOBAL_ADDR @g", vector]), FOLD, Rules::Llvm22)
        .has(vector)
        .says("llvm-address-without-literal-slot");
}

#[test]
fn unfolding_keeps_a_shared_literal_for_its_last_reader() {
    let source = "$alu_literal_x, 0, 0, 0, -1";
    let add = format!("%1:r600_reg32 = ADD_INT 0, 0, 1, 0, 0, 0, {source}, {source}, 1, $pred_sel_off, 7, 0");
    run(&function(&[&add]), UNFOLD, Rules::Llvm22)
        .has("%2:r600_reg32 = MOV_IMM_I32 7\n    %3:r600_reg32 = MOV_IMM_I32 7")
        .has("$pred_sel_off, 0, 0")
        .says("unfold: Instead of literal(7), src1 of %1 reads plain %3, which comes from a new MOV_IMM_I32.");
}

#[test]
fn sentences_have_the_numbers_of_their_step() {
    for (name, passes, words) in [
        ("02-neg-of-abs", FOLD, "fold-neg: Instead of %4, src1 of %5 reads -%3."),
        ("02-neg-of-abs", FOLD, "fold-abs: Instead of -%3, src1 of %5 reads -|%2|."),
        ("03-abs-three-source", FOLD, "no-abs-bit: |%1| stays out of src0 of %4: FMA_eg has three sources"),
        (
            "06-const-two-pairs",
            FOLD,
            "fold-constant: Instead of %5, src2 of %6 reads KC0[1].Z. Its sel, 2054, lies in KC0[1].ZW, which takes the last read port.",
        ),
        (
            "07-const-third-pair",
            FOLD,
            "constant-ports-full: KC0[1].X stays out of src2 of %6: it lies in KC0[1].XY, and the two read ports are taken by KC0[0].XY and KC0[0].ZW.",
        ),
        ("09-inline-or-literal", FOLD, "fold-inline: Instead of %5, src1 of %6 reads $half."),
        (
            "11-literal-slot-taken",
            FOLD,
            "fold-literal: Instead of %3, src1 of %4 reads literal(3.0). The one literal slot now holds the bits of 3.0. %3 stays for its other use.",
        ),
        (
            "11-literal-slot-taken",
            FOLD,
            "literal-slot-taken: The value 3.0 stays out of src2 of %4: the one literal slot holds 3.0",
        ),
        ("12-global-address", FOLD, "fold-address: Instead of %3, src0 of %5 reads literal(@g)."),
        ("13-dot4", FOLD, "no-literal-slot: 3.0 stays out of src0_W of %11"),
        ("14-reg-sequence", FOLD, "no-constant-select: KC0[0].X stays out of sub2 of %7"),
        ("14-reg-sequence", FOLD, "no-neg-bit: -%1 stays out of sub3 of %7"),
        ("15-other-block", FOLD, "producer-in-other-block: The FNEG_R600 %3 does not stand above %4"),
        ("16-through-copy", FOLD, "behind-copy: %5 reads the CONST_COPY %3 through the COPY %4"),
        ("17-shared-def", FOLD, "user-takes-no-folds: The FNEG_R600 %3 stays, because LDS_WRITE reads it."),
        (
            "21-dot4-lanes",
            FOLD,
            "narrow-to-lane: Each lane of DOT_4 reads its own channel of the register file, so %2, which is src1_X of %11, is narrowed to r600_treg32_x.",
        ),
        (
            "21-dot4-lanes",
            FOLD,
            "copy-into-lane: Each lane of DOT_4 reads its own channel of the register file. %2 is not narrowed to r600_treg32_y",
        ),
        ("01-neg", EXPAND, "expand-move: The FNEG_R600 becomes a MOV that reads -%1."),
        ("19-inserter-lds", EXPAND, "drop-lds-result: Nothing reads the result of %3, so LDS_ADD_RET becomes LDS_ADD."),
        ("19-inserter-lds", EXPAND, "lds-result-used: The LDS_SUB_RET %4 keeps its result, which the LDS_WRITE reads."),
        (
            "20-inserter-export",
            EXPAND,
            "finish-export: This is the block's last position export, so it becomes EXPORT_DONE (84). RETURN does not follow",
        ),
        ("20-inserter-export", EXPAND, "not-last-export: Another parameter export follows"),
        ("24-inserter-control", EXPAND, "expand-branch: The BRANCH to %bb.1 becomes a JUMP."),
        ("24-inserter-control", EXPAND, "expand-conditional-branch: PRED_X sets the predicate bit where %1 is not 0.0"),
        ("24-inserter-control", EXPAND, "mask-write: MASK_WRITE goes, and the FLOOR that defines %2 gets write = 0."),
        (
            "24-inserter-control",
            EXPAND,
            "finish-store: The RAT_WRITE_CACHELESS_32_eg is built anew without a memory operand. RETURN follows",
        ),
        ("24-inserter-control", EXPAND, "lds-result-required: Nothing reads %2"),
    ] {
        run(&case(name), passes, Rules::Llvm22).says(words);
    }
}

#[test]
fn a_miss_is_reported_once() {
    assert_eq!(run(&case("16-through-copy"), FOLD, Rules::Llvm22).words().len(), 1);
}
