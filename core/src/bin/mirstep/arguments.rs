//! The command line. It takes llc's spellings, so that a lit test's RUN line works with the tool's name swapped.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::error::ErrorKind;
use clap::{Command, CommandFactory, Parser, ValueEnum};
use mirstep::{Alias, LineReference, Options, Pass, Processor, Rules};

use crate::compile::Compiler;

/// Runs LLVM 22's AMD GPU load/store merging, SDWA peephole and R600 operand folding on MIR.
///
/// As in llc, an option takes one dash or two.
#[derive(Parser)]
#[command(name = "mirstep", version, args_override_self = true)]
pub struct Arguments {
    /// The MIR to read, or - for standard input. A .hip, .cl, .ll or .bc file is compiled first
    #[arg(value_name = "FILE", default_value = "-")]
    pub input: PathBuf,

    /// Further files, for --emit summary
    #[arg(value_name = "MORE")]
    pub more_inputs: Vec<PathBuf>,

    /// Flags for clang, where the input is compiled first
    #[arg(value_name = "CLANG FLAGS", last = true)]
    clang_flags: Vec<OsString>,

    /// The clang to compile with [default: LLVM's or ROCm's, from the path]
    #[arg(long, value_name = "PATH")]
    clang: Option<PathBuf>,

    /// Where to write, or - for standard output
    #[arg(short, value_name = "FILE", default_value = "-")]
    pub output: PathBuf,

    /// What to write [default: findings for what is compiled first, and else mir]
    #[arg(long, value_enum)]
    pub emit: Option<Emit>,

    /// In place of the output, list every condition for merging two lines, or for folding one. A line is a number in
    /// the MIR, or FILE:LINE in the source. With --emit lit, cut that miss or step down to a small test
    #[arg(long, value_name = "LINE[,LINE]", value_delimiter = ',')]
    pub why: Vec<LineReference>,

    /// Read only this function: its symbol, or its name in C++ source
    #[arg(long, value_name = "NAME")]
    function: Option<String>,

    /// Passes, in order: si-load-store-opt, si-peephole-sdwa, r600-unfold, r600-fold-operands,
    /// r600-expand-pseudos (or finalize-isel), none [default: the target's optimisations]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = pass)]
    run_pass: Vec<Listed>,

    /// The same, but as in llc it leaves the alias analyses of a full compile on
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = pass, conflicts_with = "run_pass")]
    passes: Vec<Listed>,

    /// Run the passes from this one on, in the order of llc's pipeline
    #[arg(long, value_name = "PASS", value_parser = pass, conflicts_with_all = ["run_pass", "passes"])]
    start_before: Option<Listed>,

    /// Run the passes up to this one, in the order of llc's pipeline
    #[arg(long, value_name = "PASS", value_parser = pass, conflicts_with_all = ["run_pass", "passes"])]
    stop_after: Option<Listed>,

    /// The processor, such as gfx900 or cypress; a function's "target-cpu" beats it
    #[arg(long, value_name = "CPU", value_parser = processor)]
    mcpu: Option<String>,

    /// Features, such as +wavefrontsize64,-xnack
    #[arg(long, value_name = "FEATURES", allow_hyphen_values = true)]
    mattr: Vec<String>,

    /// The target, such as amdgcn-amd-amdhsa or r600
    #[arg(long, visible_alias = "march", value_name = "TRIPLE", value_parser = triple)]
    mtriple: Option<String>,

    /// Which dump to start from, counting from 1, where the input has several of one function
    #[arg(long, value_name = "N")]
    dump: Option<usize>,

    /// Whether to reproduce LLVM's faults
    #[arg(long, value_enum, default_value_t)]
    rules: RuleSet,

    /// Which alias analyses look at the embedded IR
    #[arg(long, value_enum, default_value_t)]
    alias: Analyses,

    /// Give each step's verdict, and exit with 3 if LLVM 22 makes a wrong one
    #[arg(long)]
    pub check: bool,

    /// Verify each function as it was read and after each pass
    #[arg(long, num_args = 0..=1, require_equals = true, value_name = "BOOL", value_parser = BoolishValueParser::new())]
    pub verify_machineinstrs: bool,

    /// Print only the successors that the input lists; the header is always printed as it came
    #[arg(long)]
    pub simplify_mir: bool,

    /// Take the input to be MIR, whatever its name
    #[arg(short = 'x', value_parser = ["mir"])]
    pub language: Option<String>,

    #[command(flatten)]
    pub lanes: crate::lanes::LaneArguments,

    #[command(flatten)]
    pub picture: crate::picture::PictureArguments,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Emit {
    /// MIR as llc prints it
    Mir,
    /// The same, mended so that llc-22 can read it
    Llc,
    /// The result in the style of assembly
    Assembly,
    /// Each step and each miss, told for a terminal
    Steps,
    /// The misses alone, the most important first, as a compiler's remarks
    Findings,
    /// The steps and misses of any number of files, by reason
    Summary,
    /// The report
    Json,
    /// The llc command that reproduces the run
    Command,
    /// The input as a lit test, with the result as CHECK lines
    Lit,
    /// The picture that --step, --miss or --access names
    Svg,
    /// The whole run as one static page
    Html,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum RuleSet {
    /// Keep only the steps that are proved, and report each other that LLVM 22 makes
    #[default]
    Safe,
    /// Do as LLVM 22 does, fault for fault
    #[value(name = "llvm-22")]
    Llvm22,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Analyses {
    /// Those of a full compile, unless -run-pass is given here or in a RUN line
    #[default]
    Auto,
    /// Those of llc -run-pass
    Basic,
    /// Those of a full compile
    Pipeline,
}

/// A pass, or `none`.
#[derive(Clone)]
struct Listed(Option<Pass>);

impl Arguments {
    /// Exits with a message on wrong usage.
    pub fn from_llc_style(arguments: impl Iterator<Item = OsString>) -> Self {
        let mut command = Self::command();
        command.build();
        let arguments = with_two_dashes(&command, arguments).unwrap_or_else(|option| {
            let message =
                format!("mirstep has no option '{option}'. It takes only some of llc's; -run-pass chooses the passes");
            command.error(ErrorKind::UnknownArgument, message).exit()
        });
        let mut parsed = Self::parse_from(arguments);
        if (parsed.start_before.is_some() || parsed.stop_after.is_some()) && parsed.stretch_of_pipeline().is_none() {
            let message = "-start-before and -stop-after take si-load-store-opt and si-peephole-sdwa, in that order, or \
                finalize-isel; -run-pass runs any of the passes in any order";
            command.error(ErrorKind::InvalidValue, message).exit()
        }
        match (parsed.emit, parsed.picture.has_subject()) {
            (None | Some(Emit::Svg), true) => parsed.emit = Some(Emit::Svg),
            (Some(Emit::Svg), false) => {
                let message = "--emit svg needs --step N, --miss N or --access LINE";
                command.error(ErrorKind::MissingRequiredArgument, message).exit()
            }
            (_, true) => {
                command.error(ErrorKind::ArgumentConflict, "--step, --miss and --access go only with --emit svg").exit()
            }
            (_, false) => {}
        }
        if matches!(parsed.emit, Some(Emit::Summary | Emit::Svg | Emit::Html)) && !parsed.why.is_empty() {
            command.error(ErrorKind::ArgumentConflict, "--why does not go with --emit summary, svg or html").exit()
        }
        if !matches!(parsed.emit, Some(Emit::Summary)) && !parsed.more_inputs.is_empty() {
            command.error(ErrorKind::TooManyValues, "only --emit summary reads more than one file").exit()
        }
        parsed
    }

    fn stretch_of_pipeline(&self) -> Option<Vec<Pass>> {
        let named = |option: &Option<Listed>| option.as_ref().and_then(|listed| listed.0);
        Pass::between(named(&self.start_before), named(&self.stop_after))
    }

    pub fn compiler(&self) -> Compiler<'_> {
        let (clang, cpu, triple) = (self.clang.as_deref(), self.mcpu.as_deref(), self.mtriple.as_deref());
        Compiler { clang, cpu, triple, flags: &self.clang_flags }
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.cpu.clone_from(&self.mcpu);
        options.triple.clone_from(&self.mtriple);
        options.dump = self.dump;
        options.function.clone_from(&self.function);
        options.features = self.mattr.join(",");
        let listed = [&self.run_pass[..], &self.passes].concat();
        options.passes = (!listed.is_empty()).then(|| listed.iter().filter_map(|listed| listed.0).collect());
        options.passes = self.stretch_of_pipeline().or(options.passes.take());
        options.check = self.check;
        options.lanes = self.lanes.options();
        options.rules = match self.rules {
            RuleSet::Llvm22 => Rules::Llvm22,
            RuleSet::Safe => Rules::Safe,
        };
        options.alias = match self.alias {
            Analyses::Auto if self.run_pass.is_empty() => Alias::Auto,
            Analyses::Auto | Analyses::Basic => Alias::Basic,
            Analyses::Pipeline => Alias::Pipeline,
        };
        options
    }
}

/// Gives each long option a second dash. The error is an option with one dash that mirstep lacks, which clap would take
/// apart into letters.
fn with_two_dashes(command: &Command, arguments: impl Iterator<Item = OsString>) -> Result<Vec<OsString>, String> {
    let named = |name: &str| {
        command.get_arguments().find(|option| {
            option.get_long_and_visible_aliases().is_some_and(|names| names.contains(&name))
                || option.get_short().is_some_and(|letter| name.chars().eq([letter]))
        })
    };
    let (mut respelt, mut is_value, mut is_past_options) = (Vec::new(), false, false);
    for argument in arguments {
        let text = argument.to_str().unwrap_or_default();
        is_past_options |= text == "--";
        let is_option = !std::mem::take(&mut is_value) && !is_past_options && text.starts_with('-');
        if !is_option || ["-", "-o-", "-xmir"].contains(&text) {
            respelt.push(argument);
            continue;
        }
        let written = text.split('=').next().unwrap_or(text);
        let (name, has_one_dash) = (written.trim_start_matches('-'), !written.starts_with("--"));
        match named(name) {
            Some(option) => {
                is_value = written == text && option.get_num_args().is_some_and(|count| count.min_values() > 0)
            }
            None if has_one_dash => return Err(written.into()),
            None => {}
        }
        respelt.push(if has_one_dash && name.len() > 1 { format!("-{text}").into() } else { argument });
    }
    Ok(respelt)
}

fn pass(name: &str) -> Result<Listed, String> {
    let known = || Pass::ALL.iter().map(|pass| pass.name()).collect::<Vec<_>>().join(", ");
    match Pass::named(name) {
        None if name != "none" => Err(format!("the passes are {}, and none", known())),
        pass => Ok(Listed(pass)),
    }
}

fn processor(name: &str) -> Result<String, &'static str> {
    Processor::named(name).map(|_| name.to_owned()).ok_or("LLVM 22 has no such AMD GPU processor")
}

fn triple(triple: &str) -> Result<String, &'static str> {
    let is_amd_gpu = ["amdgcn", "amdgpu", "r600"].iter().any(|architecture| triple.starts_with(architecture));
    is_amd_gpu.then(|| triple.to_owned()).ok_or("the target must be amdgcn or r600")
}
