//! Functions for `si-peephole-sdwa`: shifts and masks around instructions that may absorb them.

mod corners;
mod patterns;
mod target;

use super::builder::{Builder, Value};
use super::module::Attributes;
use super::template::table;
use target::Request;

type Idiom = fn(&mut Builder);

const IDIOMS: [(u32, Idiom); 8] = [
    (30, selected_source),
    (15, shifted_result),
    (10, packed_halves),
    (8, chain),
    (8, long_add),
    (8, long_select),
    (15, bystanders),
    (6, corners::any),
];

pub(super) fn fill(builder: &mut Builder) {
    if builder.random.one_in(200) {
        builder.definition.attributes = Some(Attributes::OptNone);
    }
    builder.body(|builder| {
        for _ in 0..builder.random.within(1..=4) {
            builder.random.weighted(&IDIOMS)(builder);
        }
    });
}

/// Lets later idioms read a value now and then, which may block its pattern.
fn share(builder: &mut Builder, value: &Value, chance: u32) {
    if builder.random.percent(chance) {
        builder.offered.push(value.clone());
    }
}

/// What may stand between a pattern and its target.
fn gap(builder: &mut Builder) {
    match builder.random.below(100) {
        0..10 => bystanders(builder),
        10..13 => builder.next_block(),
        _ => {}
    }
}

fn selection(builder: &mut Builder) -> String {
    let input = patterns::input(builder);
    let selected = patterns::source(builder, &input);
    share(builder, &selected, 12);
    selected.name
}

/// Up to two selections, or the same one twice.
fn selections(builder: &mut Builder) -> Vec<String> {
    match builder.random.below(10) {
        0..4 => Vec::new(),
        4..7 => vec![selection(builder)],
        7..9 => vec![selection(builder), selection(builder)],
        _ => vec![selection(builder); 2],
    }
}

fn selected_source(builder: &mut Builder) {
    let selected = selection(builder);
    for _ in 0..builder.random.mostly(1, 30, &[2, 2, 3]) {
        let mut inputs = vec![selected.clone()];
        match builder.random.below(10) {
            0 => inputs.push(selected.clone()),
            1..4 => inputs.push(selection(builder)),
            _ => {}
        }
        gap(builder);
        let results = target::emit(builder, inputs, Request::Any);
        builder.offered.extend(results);
    }
}

/// A vector result for a destination or preserve pattern to read.
fn producer(builder: &mut Builder, request: Request) -> Value {
    let inputs = if request == Request::Vector { selections(builder) } else { Vec::new() };
    let result = target::emit(builder, inputs, request).swap_remove(0);
    share(builder, &result, 6);
    gap(builder);
    result
}

fn shifted_result(builder: &mut Builder) {
    let result = producer(builder, Request::Vector);
    let shifted = patterns::destination(builder, &result.name);
    builder.offered.push(shifted);
}

fn packed_halves(builder: &mut Builder) {
    let fields = builder.random.pick(&[[5, 4], [4, 5], [0, 1], [3, 4], [5, 1], [1, 4], [6, 0], [2, 3]]);
    let [first, second] = fields.map(|field| match builder.random.below(10) {
        0..2 if field == 5 => {
            let result = producer(builder, Request::Vector);
            patterns::destination(builder, &result.name).name
        }
        2 => producer(builder, Request::Vector).name,
        _ => producer(builder, Request::Field(field)).name,
    });
    let result = builder.random.mostly("<=v1>", 3, &["$vgpr1"]);
    builder.add(&format!("{result} = V_OR_B32_<e32|e64> {first}, {second}, implicit $exec"));
}

/// Patterns that feed each other, which takes several rounds.
fn chain(builder: &mut Builder) {
    let mut value = builder.value("vgpr_32");
    for _ in 0..builder.random.within(2..=6) {
        value = match builder.random.below(10) {
            0..5 => patterns::source(builder, &value).name,
            5..7 => patterns::destination(builder, &value).name,
            _ => target::emit(builder, vec![value], Request::Vector).swap_remove(0).name,
        };
    }
    target::emit(builder, vec![value], Request::Any);
}

/// Two sources in either order, of which one is a selection.
fn long_sources(builder: &mut Builder) -> [String; 2] {
    let other = builder.random.mostly("<v1>", 20, &["0", "7"]);
    let mut sources = [selection(builder), other.to_owned()];
    builder.random.shuffle(&mut sources);
    sources
}

fn maybe_shift(builder: &mut Builder, result: &Value) {
    if builder.random.percent(20) {
        patterns::destination(builder, &result.name);
    }
}

/// The halves of a 64-bit add, whose carry must go through VCC for the low one to shrink.
fn long_add(builder: &mut Builder) {
    let [first, second] = long_sources(builder);
    let low = builder.fill(&format!(
        "<=v1>, <=mask> = V_<ADD|ADD|SUB|SUB|SUBREV>_CO_U32_e64 {first}, {second}, <0|0|0|0|0|0|0|1>, implicit $exec"
    ));
    builder.emit(&low.text);
    if builder.random.percent(25) {
        bystanders(builder);
    }
    // LLVM hangs on this.
    if builder.random.one_in(1500) {
        builder.next_block();
    }
    let carry = &low.results[1].name;
    for _ in 0..builder.random.mostly(1, 12, &[0, 2]) {
        let user = match builder.random.percent(92) {
            true => format!("<=v1>, <=mask> = V_<ADDC|SUBB>_U32_e64 0, <v1>, {carry}, 0, implicit $exec"),
            false => format!("<=v1> = V_CNDMASK_B32_e64 0, 0, 0, <v1>, {carry}, implicit $exec"),
        };
        builder.add(&user);
    }
    maybe_shift(builder, &low.results[0]);
}

fn long_select(builder: &mut Builder) {
    let [first, second] = long_sources(builder);
    let mask = match builder.random.below(100) {
        0..3 => builder.undefined(builder.processor.mask_class()),
        3..15 if builder.vcc_is_defined => "<vcc>".to_owned(),
        _ => "<mask>".to_owned(),
    };
    let [left, right] = [0; 2].map(|none| builder.random.mostly(none, 6, &[1, 2]));
    let select =
        builder.fill(&format!("<=v1> = V_CNDMASK_B32_e64 {left}, {first}, {right}, {second}, {mask}, implicit $exec"));
    builder.emit(&select.text);
    maybe_shift(builder, &select.results[0]);
}

/// Reads and writes of VCC, and padding that pushes them out of the liveness windows.
fn bystanders(builder: &mut Builder) {
    for _ in 0..builder.random.within(1..=2) {
        let template = table!("bystanders.txt").pick(&mut builder.random);
        target::track_vcc(builder, &template);
        builder.add(&template);
        for _ in 0..builder.random.mostly(0, 20, &[7, 8, 9, 10, 23, 24, 25]) {
            builder.emit("S_NOP 0");
        }
    }
}
