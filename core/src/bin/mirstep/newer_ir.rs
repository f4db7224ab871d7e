//! Respells the IR of a newer LLVM, such as Triton's, so that clang 22 reads it too.

use regex_lite::{Captures, Regex};

/// A string, which is left alone; a floating-point type; or a constant of the type that was last named.
const TOKENS: &str =
    r#""[^"]*"|[ (<](half|bfloat|float|double)\b| (f0x[0-9A-F]+|[+-]inf|[+-]qnan|-?\d\.\d+e[+-]\d+)\b"#;

/// `None` unless its triple is like `amdgpu9.42-amd-amdhsa`. That processor, or `cpu`, becomes an attribute.
pub fn respell(ir: &str, cpu: Option<&str>) -> Option<String> {
    let version = ir.split_once("target triple = \"amdgpu")?.1.split_once('-')?.0;
    let ir = ir.replacen(&format!("triple = \"amdgpu{version}"), "triple = \"amdgcn", 1);
    let cpu = cpu.map_or_else(|| format!("gfx{}", version.replace('.', "")), String::from);
    let ir = Regex::new(r"(?m)^attributes #\d+ = \{").ok()?.replace_all(&ir, format!("$0 \"target-cpu\"=\"{cpu}\""));
    let mut kind = String::new();
    let ir = Regex::new(TOKENS).ok()?.replace_all(&ir, |found: &Captures| {
        found.get(1).inspect(|name| kind = name.as_str().into());
        found.get(2).and_then(|constant| in_hexadecimal(constant.as_str(), &kind)).unwrap_or_else(|| found[0].into())
    });
    Some(ir.into())
}

/// Triton's IR only numbers a kernel's arguments. The first stage of the same compile, `ttir`, has their names.
pub fn with_argument_names(ir: &str, ttir: &str) -> Option<String> {
    const NODE: &str = "!9999999";
    let parameters = ttir.split_once("tt.func public ")?.1.lines().next()?;
    let name = Regex::new(r"%(\w+): ").ok()?;
    let names: Vec<_> = name.captures_iter(parameters).map(|found| format!("!\"{}\"", &found[1])).collect();
    let definition = Regex::new(r"(?m)^(define amdgpu_kernel .*) \{$").ok()?;
    let ir = definition.replace(ir, format!("$1 !kernel_arg_name {NODE} {{"));
    Some(format!("{ir}\n{NODE} = !{{{}}}\n", names.join(", ")))
}

/// LLVM 22 takes a constant only if it is exact, and writes those of every type as the bits of a double.
fn in_hexadecimal(constant: &str, kind: &str) -> Option<String> {
    let number = match (constant.strip_prefix("f0x"), kind) {
        (Some(bits), "half") => return Some(format!(" 0xH{bits}")),
        (Some(bits), "bfloat") => return Some(format!(" 0xR{bits}")),
        (Some(bits), "double") => return Some(format!(" 0x{bits}")),
        (Some(bits), _) => f32::from_bits(u32::from_str_radix(bits, 16).ok()?).into(),
        (None, _) => constant.replace("qnan", "nan").parse::<f64>().ok()?,
    };
    let (fraction_bits, least_exponent) = match kind {
        "half" => (10, -14),
        "bfloat" => (7, -126),
        "float" => (23, -126),
        _ => return Some(format!(" 0x{:016X}", number.to_bits())),
    };
    let exponent = (number.to_bits() >> 52 & 0x7ff) as i32 - 1023;
    let unit = 2_f64.powi(exponent.clamp(least_exponent, 127) - fraction_bits);
    Some(format!(" 0x{:016X}", ((number / unit).round_ties_even() * unit).to_bits()))
}

#[cfg(test)]
mod tests {
    /// The right side is what clang 22 writes for the same constant in C.
    #[test]
    fn constants_keep_their_values() {
        for (newer, older) in [
            ("splat (float 1.000000e-01)", "splat (float 0x3FB99999A0000000)"),
            ("fmul float %a, f0x3FB8AA3B", "fmul float %a, 0x3FF7154760000000"),
            ("fadd double %a, f0x400921FB54442D18", "fadd double %a, 0x400921FB54442D18"),
            (
                "phi float [ -inf, %b ], [ +qnan, %c ]",
                "phi float [ 0xFFF0000000000000, %b ], [ 0x7FF8000000000000, %c ]",
            ),
            // 0xH2E66
            ("fmul half %a, 9.997550e-02", "fmul half %a, 0x3FB9980000000000"),
            ("call float asm \"v_mov_b32 $0, 1.0e+00\"", "call float asm \"v_mov_b32 $0, 1.0e+00\""),
        ] {
            let respelt = super::respell(&format!("target triple = \"amdgpu9.0a-amd-amdhsa\"\n {newer}"), None);
            assert_eq!(respelt, Some(format!("target triple = \"amdgcn-amd-amdhsa\"\n {older}")));
        }
    }
}
