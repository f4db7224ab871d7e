//! A load that moves past hundreds of stores is stopped by the one that matters, as in llc-22.

use mirstep::{Options, Rules, Session};

const IR: &str = "--- |
  define amdgpu_kernel void @f(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
    ret void
  }
...
";

fn store(base: u32, offset: u32, pointer: &str) -> String {
    format!("    GLOBAL_STORE_DWORD %{base}, %3, {offset}, 0, implicit $exec :: (store (s32){pointer}, addrspace 1)\n")
}

fn load(result: u32, offset: u32) -> String {
    let memory = format!("(load (s32) from %ir.in + {offset}, addrspace 1)");
    format!("    %{result}:vgpr_32 = GLOBAL_LOAD_DWORD %0, {offset}, 0, implicit $exec :: {memory}\n")
}

/// Half of the stores have the loads' base and are far from them. The others go to another object.
fn merges_across(planted: &str) -> bool {
    let stores = |numbers: std::ops::Range<u32>| -> String {
        numbers.map(|n| store(0, 1000 + 8 * n, "") + &store(1, 8 * n, " into %ir.out")).collect()
    };
    let inputs = (0..3).map(|n| format!("    %{n}:vreg_64 = IMPLICIT_DEF\n")).collect::<String>();
    let body = [load(4, 0), stores(0..100), planted.into(), stores(100..150), load(5, 4)].concat();
    let text = format!("{IR}---\nname: f\nbody: |\n  bb.0:\n{inputs}    %3:vgpr_32 = IMPLICIT_DEF\n{body}...\n");
    let mut options = Options::default();
    (options.cpu, options.rules) = (Some("gfx900".into()), Rules::Llvm22);
    Session::new(&text, &options).unwrap().mir().contains("GLOBAL_LOAD_DWORDX2")
}

#[test]
fn a_store_beside_the_load_or_in_another_object_is_crossed() {
    for planted in [String::new(), store(0, 8, ""), store(0, 0, ""), store(2, 4, " into %ir.out")] {
        assert!(merges_across(&planted), "{planted}");
    }
}

#[test]
fn a_store_that_may_overlap_is_not() {
    let without_memory_operand = "    GLOBAL_STORE_DWORD %0, %3, 900, 0, implicit $exec\n".into();
    for planted in
        [store(0, 4, ""), store(0, 2, ""), store(2, 900, ""), store(2, 900, " into %ir.in + 4"), without_memory_operand]
    {
        assert!(!merges_across(&planted), "{planted}");
    }
}
