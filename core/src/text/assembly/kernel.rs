//! What a kernel's descriptor and metadata say of its launch, written as a compiler's MIR says it. The lanes need that.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::outline::Function;
use crate::isa::spelling::constant;
use crate::isa::{Features, Generation, Target};
use crate::lines::{indentation, lines};
use crate::text::forms::write_name;
use crate::text::paste::Rewriter;

/// What may be switched on, in the order in which it fills the first scalar registers: the end of its key in the
/// descriptor, its name in MIR, and its size in dwords.
const USER_REGISTERS: [(&str, &str, i64); 4] = [
    ("sgpr_private_segment_buffer ", "privateSegmentBuffer", 4),
    ("sgpr_dispatch_ptr ", "dispatchPtr", 2),
    ("sgpr_queue_ptr ", "queuePtr", 2),
    ("sgpr_kernarg_segment_ptr ", "kernargSegmentPtr", 2),
];

/// The calling convention of a function that is no kernel.
const OF_CALLEE: &str = "    dispatchPtr: { reg: '$sgpr4_sgpr5' }
    implicitArgPtr: { reg: '$sgpr8_sgpr9' }
    workGroupIDX: { reg: '$sgpr12' }
    workGroupIDY: { reg: '$sgpr13' }
    workGroupIDZ: { reg: '$sgpr14' }
";

const AXES: [char; 3] = ['X', 'Y', 'Z'];

/// Without metadata, every byte of the arguments is taken for one that the user passed.
const UNKNOWN_ARGUMENTS: u32 = 4096;

/// The rest of the first line that has this key.
pub fn value<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    Some(text.split_once(key)?.1.lines().next()?.trim_matches([' ', '=']))
}

fn number(text: &str, key: &str) -> Option<i64> {
    constant::integer(value(text, key)?).filter(|number| (0..1 << 20).contains(number))
}

/// The items of the first YAML list in a text.
pub fn entries(text: &str) -> Vec<&str> {
    let (mut starts, mut depth, mut end) = (Vec::new(), None, text.len());
    for span in lines(text, 0..text.len()) {
        let line = &text[span.clone()];
        let is_item = line.trim_ascii_start().starts_with("- ");
        if is_item && *depth.get_or_insert(indentation(line)) == indentation(line) {
            starts.push(span.start);
        } else if depth.is_some_and(|depth| indentation(line) <= depth) {
            end = span.start;
            break;
        }
    }
    starts.push(end);
    starts.windows(2).map(|pair| &text[pair[0]..pair[1]]).collect()
}

impl Function<'_> {
    fn is_kernel(&self) -> bool {
        self.descriptor.is_some() || self.is_whole && self.statements.iter().any(|it| it.text.starts_with("s_endpgm"))
    }

    /// How many work-item ids it is given. Without a descriptor, taking y out of v0 shows it.
    fn dimensions(&self) -> usize {
        let has_y =
            || self.statements.iter().any(|it| it.text.starts_with("v_bfe_u32") && it.text.ends_with("v0, 10, 10"));
        let listed = self.descriptor.and_then(|descriptor| number(descriptor, "vgpr_workitem_id "));
        listed.map_or_else(|| 1 + usize::from(has_y()), |more| 1 + more.min(2) as usize)
    }
}

/// IR that declares the kernels' arguments and workgroups, if the metadata gives any.
pub fn write_module(out: &mut Rewriter, functions: &[Function]) {
    if functions.iter().all(|function| function.metadata.is_empty()) {
        return;
    }
    out.write("--- |\n  target triple = \"amdgcn-amd-amdhsa\"\n");
    // Before version 5, other things follow a kernel's own arguments.
    let version = number(out.source, ".amdhsa_code_object_version ").unwrap_or(5);
    let flag = functions.len();
    let mut nodes = format!(
        "  !llvm.module.flags = !{{!{flag}}}\n  !{flag} = !{{i32 1, !\"amdhsa_code_object_version\", i32 {version}00}}\n"
    );
    for (index, function) in functions.iter().enumerate() {
        let (metadata, mut attributes, mut body) = (function.metadata, String::new(), String::new());
        if let Some(most) = number(metadata, ".max_flat_workgroup_size:") {
            attributes += &format!(" \"amdgpu-flat-work-group-size\"=\"1,{most}\"");
        }
        if function.descriptor.and_then(|descriptor| number(descriptor, "sgpr_workgroup_id_z ")) == Some(0) {
            attributes += " \"amdgpu-no-workgroup-id-z\"";
        }
        let sides = entries(metadata.split_once(".reqd_workgroup_size:").map_or("", |(_, list)| list));
        if let [Some(x), Some(y), Some(z)] = [0, 1, 2].map(|axis| number(sides.get(axis)?, "- ")) {
            attributes += &format!(" !reqd_work_group_size !{index}");
            nodes += &format!("  !{index} = !{{i32 {x}, i32 {y}, i32 {z}}}\n");
        }
        for axis in AXES[..function.dimensions()].iter().skip(1).map(char::to_ascii_lowercase) {
            body += &format!("    %{axis}.id = call i32 @llvm.amdgcn.workitem.id.{axis}()\n");
        }
        let convention = if function.is_kernel() { "amdgpu_kernel " } else { "" };
        let name = function.name.replace('\\', "\\5C").replace('"', "\\22");
        let parameters = parameters(metadata).join(", ");
        out.write(&format!(
            "  define {convention}void @\"{name}\"({parameters}){attributes} {{\n{body}    unreachable\n  }}\n"
        ));
    }
    out.write(&(nodes + "...\n"));
}

fn parameters(metadata: &str) -> Vec<String> {
    let (mut parameters, mut end) = (Vec::new(), 0);
    let arguments = entries(metadata.split_once(".args:").map_or("", |(_, list)| list));
    for (index, argument) in arguments.into_iter().enumerate() {
        let kind = value(argument, ".value_kind:").filter(|kind| !kind.starts_with("hidden"));
        let (Some(kind), Some(offset), Some(size)) = (kind, number(argument, ".offset:"), number(argument, ".size:"))
        else {
            break;
        };
        let is_scalar = matches!(size, 1 | 2 | 4 | 8) && offset % size == 0;
        if offset > end {
            parameters.push(format!("[{} x i8] %padding{index}", offset - end));
        }
        let is_plain = |name: &&str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte));
        let name = value(argument, ".name:").filter(is_plain).map_or_else(|| format!("arg{index}"), String::from);
        parameters.push(match kind {
            "global_buffer" => format!("ptr addrspace(1) %{name}"),
            "dynamic_shared_pointer" => format!("ptr addrspace(3) %{name}"),
            _ if is_scalar => format!("i{} %{name}", 8 * size),
            _ => format!("[{size} x i8] %{name}"),
        });
        end = offset + size;
    }
    parameters
}

/// All of a function's YAML above its body.
pub fn write_header(out: &mut Rewriter, function: &Function, target: Target) {
    out.write("---\n");
    write_name(out, &function.name);
    out.write("tracksRegLiveness: true\n");
    if !function.is_whole || !function.is_allocated {
        return;
    }
    let is_kernel = function.is_kernel();
    let mut text = format!("machineFunctionInfo:\n  isEntryFunction: {is_kernel}\n");
    if is_kernel && function.metadata.is_empty() {
        text += &format!("  explicitKernArgSize: {UNKNOWN_ARGUMENTS}\n");
    }
    text += "  argumentInfo:\n";
    text += if is_kernel { "" } else { OF_CALLEE };
    if let Some(descriptor) = function.descriptor {
        text += &scalar_arguments(descriptor, target);
    }
    let is_packed = target.has(Features::GFX90A_INSTS) || target.generation() >= Generation::Gfx11;
    for (index, axis) in AXES[..if is_kernel { function.dimensions() } else { 3 }].iter().enumerate() {
        let mask = 1023 << (10 * index);
        text += &match (is_kernel, is_packed) {
            (true, false) => format!("    workItemID{axis}: {{ reg: '$vgpr{index}' }}\n"),
            _ => format!("    workItemID{axis}: {{ reg: '$vgpr{}', mask: {mask} }}\n", if is_kernel { 0 } else { 31 }),
        };
    }
    out.write(&text);
}

fn scalar_arguments(descriptor: &str, target: Target) -> String {
    let (mut text, mut next) = (String::new(), 0);
    let mut add = |key: &str, name: &str, dwords: i64, next: &mut i64| {
        if number(descriptor, key) == Some(1) {
            let members: Vec<_> = (*next..*next + dwords).map(|number| format!("sgpr{number}")).collect();
            text += &format!("    {name}: {{ reg: '${}' }}\n", members.join("_"));
            *next += dwords;
        }
    };
    USER_REGISTERS.iter().for_each(|&(key, name, dwords)| add(key, name, dwords, &mut next));
    next = number(descriptor, "user_sgpr_count ").unwrap_or(next);
    // From gfx12 the ids are in trap registers.
    for axis in AXES.iter().filter(|_| target.generation() < Generation::Gfx12) {
        add(&format!("sgpr_workgroup_id_{} ", axis.to_ascii_lowercase()), &format!("workGroupID{axis}"), 1, &mut next);
    }
    text
}
