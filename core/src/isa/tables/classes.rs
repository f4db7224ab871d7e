// Generated from LLVM 22 by scripts/isa-tables. Do not edit.

use super::super::class::{Bank::*, ClassInfo, class};
use super::super::packed::{Lines, Lists};

pub static CLASS_NAMES: Lines<25> = Lines::new("scc_class
vreg_1
vs_16
vgpr_16
vs_16_lo128
agpr_lo16
vgpr_16_lo128
sreg_lo16
sgpr_hi16
sgpr_lo16
ttmp_lo16
av_32
vs_32
vregorlds_32
vgpr_32
vs_32_lo256
vs_32_lo128
agpr_32
vgpr_32_lo256
sregorlds_32
sreg_32
sreg_32_xexec_hi
sreg_32_xm0
sreg_32_xexec
sreg_32_xm0_xexec
vgpr_32_lo128
sgpr_32
ttmp_32
pseudo_sreg_32
av_64
vs_64
vreg_64
av_64_align2
vs_64_align2
vreg_64_align2
areg_64
vs_64_lo256
areg_64_align2
vreg_64_lo256_align2
sreg_64_encodable
sreg_64
sreg_64_xexec
sreg_64_xexec_xnull
sgpr_64
ccr_sgpr_64
gfx_ccr_sgpr_64
ttmp_64
aperture_class
av_96
vreg_96
av_96_align2
vreg_96_align2
areg_96
areg_96_align2
vreg_96_lo256_align2
sreg_96
sgpr_96
ttmp_96
av_128
vs_128
vreg_128
av_128_align2
vs_128_align2
vreg_128_align2
areg_128
areg_128_align2
vreg_128_lo256_align2
sreg_128
sreg_128_xnull
sgpr_128
ttmp_128
pseudo_sreg_128
av_160
vreg_160
av_160_align2
vreg_160_align2
areg_160
areg_160_align2
vreg_160_lo256_align2
sreg_160
sgpr_160
ttmp_160
av_192
vreg_192
av_192_align2
vreg_192_align2
areg_192
areg_192_align2
vreg_192_lo256_align2
sreg_192
sgpr_192
ttmp_192
av_224
vreg_224
av_224_align2
vreg_224_align2
areg_224
areg_224_align2
vreg_224_lo256_align2
sreg_224
sgpr_224
ttmp_224
av_256
vreg_256
av_256_align2
vreg_256_align2
areg_256
areg_256_align2
vreg_256_lo256_align2
sreg_256
sreg_256_xnull
sgpr_256
ttmp_256
av_288
vreg_288
av_288_align2
vreg_288_align2
areg_288
areg_288_align2
vreg_288_lo256_align2
sreg_288
sgpr_288
ttmp_288
av_320
vreg_320
av_320_align2
vreg_320_align2
areg_320
areg_320_align2
vreg_320_lo256_align2
sreg_320
sgpr_320
ttmp_320
av_352
vreg_352
av_352_align2
vreg_352_align2
areg_352
areg_352_align2
vreg_352_lo256_align2
sreg_352
sgpr_352
ttmp_352
av_384
vreg_384
av_384_align2
vreg_384_align2
areg_384
areg_384_align2
vreg_384_lo256_align2
sreg_384
sgpr_384
ttmp_384
av_512
vreg_512
av_512_align2
vreg_512_align2
areg_512
areg_512_align2
vreg_512_lo256_align2
sreg_512
sgpr_512
ttmp_512
av_1024
vreg_1024
av_1024_align2
vreg_1024_align2
areg_1024
areg_1024_align2
vreg_1024_lo256_align2
sgpr_1024
sreg_1024
r600_reg32
r600_treg32
r600_treg32_x
r600_addr
r600_kc0
r600_kc1
r600_treg32_w
r600_treg32_y
r600_treg32_z
r600_arraybase
r600_kc0_w
r600_kc0_x
r600_kc0_y
r600_kc0_z
r600_kc1_w
r600_kc1_x
r600_kc1_y
r600_kc1_z
r600_lds_src_reg
r600_predicate
r600_addr_w
r600_addr_y
r600_addr_z
r600_predicate_bit
r600_reg64
r600_reg64vertical
r600_reg128
r600_reg128vertical
");

pub static CLASSES: [ClassInfo; 200] = [
    class(1, Scalar, false),
    class(1, Vector, true),
    class(16, Vector, false),
    class(16, Vector, true),
    class(16, Vector, false),
    class(16, Accumulator, false),
    class(16, Vector, false),
    class(16, Scalar, false),
    class(16, Scalar, false),
    class(16, Scalar, true),
    class(16, Scalar, false),
    class(32, VectorOrAccumulator, true),
    class(32, VectorOrScalar, false),
    class(32, Vector, false),
    class(32, Vector, true),
    class(32, VectorOrScalar, false),
    class(32, VectorOrScalar, false),
    class(32, Accumulator, true),
    class(32, Vector, true),
    class(32, Scalar, false),
    class(32, Scalar, true),
    class(32, Scalar, true),
    class(32, Scalar, true),
    class(32, Scalar, true),
    class(32, Scalar, true),
    class(32, Vector, true),
    class(32, Scalar, true),
    class(32, Scalar, false),
    class(32, Scalar, false),
    class(64, VectorOrAccumulator, true),
    class(64, VectorOrScalar, false),
    class(64, Vector, true),
    class(64, VectorOrAccumulator, true),
    class(64, VectorOrScalar, false),
    class(64, Vector, true),
    class(64, Accumulator, true),
    class(64, VectorOrScalar, false),
    class(64, Accumulator, true),
    class(64, Vector, true),
    class(64, Scalar, false),
    class(64, Scalar, true),
    class(64, Scalar, true),
    class(64, Scalar, true),
    class(64, Scalar, true),
    class(64, Scalar, true),
    class(64, Scalar, true),
    class(64, Scalar, false),
    class(64, Scalar, false),
    class(96, VectorOrAccumulator, true),
    class(96, Vector, true),
    class(96, VectorOrAccumulator, true),
    class(96, Vector, true),
    class(96, Accumulator, true),
    class(96, Accumulator, true),
    class(96, Vector, true),
    class(96, Scalar, false),
    class(96, Scalar, true),
    class(96, Scalar, false),
    class(128, VectorOrAccumulator, true),
    class(128, VectorOrScalar, false),
    class(128, Vector, true),
    class(128, VectorOrAccumulator, true),
    class(128, VectorOrScalar, false),
    class(128, Vector, true),
    class(128, Accumulator, true),
    class(128, Accumulator, true),
    class(128, Vector, true),
    class(128, Scalar, false),
    class(128, Scalar, false),
    class(128, Scalar, true),
    class(128, Scalar, false),
    class(128, Scalar, false),
    class(160, VectorOrAccumulator, true),
    class(160, Vector, true),
    class(160, VectorOrAccumulator, true),
    class(160, Vector, true),
    class(160, Accumulator, true),
    class(160, Accumulator, true),
    class(160, Vector, true),
    class(160, Scalar, false),
    class(160, Scalar, true),
    class(160, Scalar, false),
    class(192, VectorOrAccumulator, true),
    class(192, Vector, true),
    class(192, VectorOrAccumulator, true),
    class(192, Vector, true),
    class(192, Accumulator, true),
    class(192, Accumulator, true),
    class(192, Vector, true),
    class(192, Scalar, false),
    class(192, Scalar, true),
    class(192, Scalar, false),
    class(224, VectorOrAccumulator, true),
    class(224, Vector, true),
    class(224, VectorOrAccumulator, true),
    class(224, Vector, true),
    class(224, Accumulator, true),
    class(224, Accumulator, true),
    class(224, Vector, true),
    class(224, Scalar, false),
    class(224, Scalar, true),
    class(224, Scalar, false),
    class(256, VectorOrAccumulator, true),
    class(256, Vector, true),
    class(256, VectorOrAccumulator, true),
    class(256, Vector, true),
    class(256, Accumulator, true),
    class(256, Accumulator, true),
    class(256, Vector, true),
    class(256, Scalar, false),
    class(256, Scalar, false),
    class(256, Scalar, true),
    class(256, Scalar, false),
    class(288, VectorOrAccumulator, true),
    class(288, Vector, true),
    class(288, VectorOrAccumulator, true),
    class(288, Vector, true),
    class(288, Accumulator, true),
    class(288, Accumulator, true),
    class(288, Vector, true),
    class(288, Scalar, false),
    class(288, Scalar, true),
    class(288, Scalar, false),
    class(320, VectorOrAccumulator, true),
    class(320, Vector, true),
    class(320, VectorOrAccumulator, true),
    class(320, Vector, true),
    class(320, Accumulator, true),
    class(320, Accumulator, true),
    class(320, Vector, true),
    class(320, Scalar, false),
    class(320, Scalar, true),
    class(320, Scalar, false),
    class(352, VectorOrAccumulator, true),
    class(352, Vector, true),
    class(352, VectorOrAccumulator, true),
    class(352, Vector, true),
    class(352, Accumulator, true),
    class(352, Accumulator, true),
    class(352, Vector, true),
    class(352, Scalar, false),
    class(352, Scalar, true),
    class(352, Scalar, false),
    class(384, VectorOrAccumulator, true),
    class(384, Vector, true),
    class(384, VectorOrAccumulator, true),
    class(384, Vector, true),
    class(384, Accumulator, true),
    class(384, Accumulator, true),
    class(384, Vector, true),
    class(384, Scalar, false),
    class(384, Scalar, true),
    class(384, Scalar, false),
    class(512, VectorOrAccumulator, true),
    class(512, Vector, true),
    class(512, VectorOrAccumulator, true),
    class(512, Vector, true),
    class(512, Accumulator, true),
    class(512, Accumulator, true),
    class(512, Vector, true),
    class(512, Scalar, false),
    class(512, Scalar, true),
    class(512, Scalar, false),
    class(1024, VectorOrAccumulator, true),
    class(1024, Vector, true),
    class(1024, VectorOrAccumulator, true),
    class(1024, Vector, true),
    class(1024, Accumulator, true),
    class(1024, Accumulator, true),
    class(1024, Vector, true),
    class(1024, Scalar, true),
    class(1024, Scalar, false),
    class(32, R600, true),
    class(32, R600, true),
    class(32, R600, true),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, true),
    class(32, R600, true),
    class(32, R600, true),
    class(32, R600, true),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, true),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, false),
    class(32, R600, true),
    class(64, R600, true),
    class(64, R600, true),
    class(128, R600, true),
    class(128, R600, true),
];

pub static SUBCLASSES: Lists<u8, 596, 201> = Lists::new(&[
    &[0, 1],
    &[1],
    &[2, 3, 4, 6, 19, 20, 21, 22, 23, 24, 26, 27],
    &[3, 6],
    &[4, 6, 19, 20, 21, 22, 23, 24, 26, 27],
    &[5],
    &[6],
    &[7, 9, 10],
    &[8],
    &[9],
    &[10],
    &[11, 14, 17, 18, 25],
    &[12, 13, 14, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27],
    &[13, 14, 18, 25],
    &[14, 18, 25],
    &[15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27],
    &[16, 19, 20, 21, 22, 23, 24, 25, 26, 27],
    &[17],
    &[18, 25],
    &[19, 20, 21, 22, 23, 24, 26, 27],
    &[20, 21, 22, 23, 24, 26, 27],
    &[21, 23, 24, 26, 27],
    &[22, 24, 26, 27],
    &[23, 24, 26, 27],
    &[24, 26, 27],
    &[25],
    &[26],
    &[27],
    &[28],
    &[29, 31, 32, 34, 35, 37, 38],
    &[30, 31, 33, 34, 36, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47],
    &[31, 34, 38],
    &[32, 34, 37, 38],
    &[33, 34, 36, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47],
    &[34, 38],
    &[35, 37],
    &[36, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47],
    &[37],
    &[38],
    &[39, 40, 41, 42, 43, 44, 45, 46, 47],
    &[40, 41, 42, 43, 44, 45, 46],
    &[41, 42, 43, 44, 45, 46],
    &[42, 43, 44, 45, 46],
    &[43, 44, 45],
    &[44],
    &[45],
    &[46],
    &[47],
    &[48, 49, 50, 51, 52, 53, 54],
    &[49, 51, 54],
    &[50, 51, 53, 54],
    &[51, 54],
    &[52, 53],
    &[53],
    &[54],
    &[55, 56, 57],
    &[56],
    &[57],
    &[58, 60, 61, 63, 64, 65, 66],
    &[59, 60, 62, 63, 66, 67, 68, 69, 70],
    &[60, 63, 66],
    &[61, 63, 65, 66],
    &[62, 63, 66, 67, 68, 69, 70],
    &[63, 66],
    &[64, 65],
    &[65],
    &[66],
    &[67, 68, 69, 70],
    &[68, 69, 70],
    &[69],
    &[70],
    &[71],
    &[72, 73, 74, 75, 76, 77, 78],
    &[73, 75, 78],
    &[74, 75, 77, 78],
    &[75, 78],
    &[76, 77],
    &[77],
    &[78],
    &[79, 80, 81],
    &[80],
    &[81],
    &[82, 83, 84, 85, 86, 87, 88],
    &[83, 85, 88],
    &[84, 85, 87, 88],
    &[85, 88],
    &[86, 87],
    &[87],
    &[88],
    &[89, 90, 91],
    &[90],
    &[91],
    &[92, 93, 94, 95, 96, 97, 98],
    &[93, 95, 98],
    &[94, 95, 97, 98],
    &[95, 98],
    &[96, 97],
    &[97],
    &[98],
    &[99, 100, 101],
    &[100],
    &[101],
    &[102, 103, 104, 105, 106, 107, 108],
    &[103, 105, 108],
    &[104, 105, 107, 108],
    &[105, 108],
    &[106, 107],
    &[107],
    &[108],
    &[109, 110, 111, 112],
    &[110, 111, 112],
    &[111],
    &[112],
    &[113, 114, 115, 116, 117, 118, 119],
    &[114, 116, 119],
    &[115, 116, 118, 119],
    &[116, 119],
    &[117, 118],
    &[118],
    &[119],
    &[120, 121, 122],
    &[121],
    &[122],
    &[123, 124, 125, 126, 127, 128, 129],
    &[124, 126, 129],
    &[125, 126, 128, 129],
    &[126, 129],
    &[127, 128],
    &[128],
    &[129],
    &[130, 131, 132],
    &[131],
    &[132],
    &[133, 134, 135, 136, 137, 138, 139],
    &[134, 136, 139],
    &[135, 136, 138, 139],
    &[136, 139],
    &[137, 138],
    &[138],
    &[139],
    &[140, 141, 142],
    &[141],
    &[142],
    &[143, 144, 145, 146, 147, 148, 149],
    &[144, 146, 149],
    &[145, 146, 148, 149],
    &[146, 149],
    &[147, 148],
    &[148],
    &[149],
    &[150, 151, 152],
    &[151],
    &[152],
    &[153, 154, 155, 156, 157, 158, 159],
    &[154, 156, 159],
    &[155, 156, 158, 159],
    &[156, 159],
    &[157, 158],
    &[158],
    &[159],
    &[160, 161, 162],
    &[161],
    &[162],
    &[163, 164, 165, 166, 167, 168, 169],
    &[164, 166, 169],
    &[165, 166, 168, 169],
    &[166, 169],
    &[167, 168],
    &[168],
    &[169],
    &[170, 171],
    &[170, 171],
    &[172, 173, 174, 175, 176, 177, 178, 179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189],
    &[173, 174, 178, 179, 180],
    &[174],
    &[175],
    &[176, 182, 183, 184, 185],
    &[177, 186, 187, 188, 189],
    &[178],
    &[179],
    &[180],
    &[181],
    &[182],
    &[183],
    &[184],
    &[185],
    &[186],
    &[187],
    &[188],
    &[189],
    &[190],
    &[191],
    &[192],
    &[193],
    &[194],
    &[195],
    &[196],
    &[197],
    &[198],
    &[199],
]);
