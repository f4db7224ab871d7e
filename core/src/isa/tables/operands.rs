// Generated from LLVM 22 by scripts/isa-tables. Do not edit.

use super::super::operand::{Accepts::*, Number::*, OperandInfo, operand};
use super::super::packed::Lists;
use super::operand_names::Name;

const O0: OperandInfo = operand(Name::Unnamed, Immediate, 0);
const O1: OperandInfo = operand(Name::Unnamed, Anything, 0);
const O2: OperandInfo = operand(Name::Unnamed, Anything, 0).tied(0);
const O3: OperandInfo = operand(Name::Vdst, Register, 1);
const O4: OperandInfo = operand(Name::Src0, Inline(I32), 2);
const O5: OperandInfo = operand(Name::Vdst, Register, 3);
const O6: OperandInfo = operand(Name::Src0, Anything, 0);
const O7: OperandInfo = operand(Name::Vdata, Register, 4);
const O8: OperandInfo = operand(Name::Vaddr, Register, 5);
const O9: OperandInfo = operand(Name::Srsrc, Register, 6);
const O10: OperandInfo = operand(Name::Soffset, Inline(I32), 7);
const O11: OperandInfo = operand(Name::Offset, Immediate, 0);
const O12: OperandInfo = operand(Name::Cpol, Immediate, 0);
const O13: OperandInfo = operand(Name::VdataIn, Register, 4).tied(0);
const O14: OperandInfo = operand(Name::Vaddr, Register, 8);
const O15: OperandInfo = operand(Name::Soffset, Register, 7);
const O16: OperandInfo = operand(Name::Vdata, Register, 9);
const O17: OperandInfo = operand(Name::VdataIn, Register, 9).tied(0);
const O18: OperandInfo = operand(Name::Vdata, Register, 10);
const O19: OperandInfo = operand(Name::VdataIn, Register, 10).tied(0);
const O20: OperandInfo = operand(Name::Vdata, Register, 8);
const O21: OperandInfo = operand(Name::VdataIn, Register, 8).tied(0);
const O22: OperandInfo = operand(Name::Vdata, Register, 11);
const O23: OperandInfo = operand(Name::VdataIn, Register, 11).tied(0);
const O24: OperandInfo = operand(Name::Swz, Anything, 0);
const O25: OperandInfo = operand(Name::Vdata, Register, 12);
const O26: OperandInfo = operand(Name::Vdata, Register, 13);
const O27: OperandInfo = operand(Name::Swz, Immediate, 0);
const O28: OperandInfo = operand(Name::Vdst, Register, 8);
const O29: OperandInfo = operand(Name::Saddr, Register, 14);
const O30: OperandInfo = operand(Name::Vdst, Register, 11);
const O31: OperandInfo = operand(Name::Saddr, Register, 15);
const O32: OperandInfo = operand(Name::Vdst, Register, 5);
const O33: OperandInfo = operand(Name::Addr, Register, 8);
const O34: OperandInfo = operand(Name::Data0, Register, 4);
const O35: OperandInfo = operand(Name::Gds, Immediate, 0);
const O36: OperandInfo = operand(Name::Data0, Register, 9);
const O37: OperandInfo = operand(Name::Data0, Register, 8);
const O38: OperandInfo = operand(Name::Vdst, Register, 16);
const O39: OperandInfo = operand(Name::Data0, Register, 16);
const O40: OperandInfo = operand(Name::Data0, Register, 5);
const O41: OperandInfo = operand(Name::Vdst, Register, 17);
const O42: OperandInfo = operand(Name::Data0, Register, 17);
const O43: OperandInfo = operand(Name::Vdst, Register, 4);
const O44: OperandInfo = operand(Name::AddrIn, Register, 8).tied(1);
const O45: OperandInfo = operand(Name::Data1, Register, 18);
const O46: OperandInfo = operand(Name::Data1, Register, 11);
const O47: OperandInfo = operand(Name::Data1, Register, 8);
const O48: OperandInfo = operand(Name::Data1, Register, 16);
const O49: OperandInfo = operand(Name::Data1, Register, 5);
const O50: OperandInfo = operand(Name::Data1, Register, 17);
const O51: OperandInfo = operand(Name::Waitvdst, Immediate, 0);
const O52: OperandInfo = operand(Name::Waitvsrc, Immediate, 0);
const O53: OperandInfo = operand(Name::Data0, Register, 19);
const O54: OperandInfo = operand(Name::Vdst, Register, 20);
const O55: OperandInfo = operand(Name::Attr, Immediate, 0);
const O56: OperandInfo = operand(Name::Attrchan, Immediate, 0);
const O57: OperandInfo = operand(Name::Vdst, Register, 9);
const O58: OperandInfo = operand(Name::Offset0, Immediate, 0);
const O59: OperandInfo = operand(Name::Offset1, Immediate, 0);
const O60: OperandInfo = operand(Name::Vdst, Register, 10);
const O61: OperandInfo = operand(Name::Vdst, Register, 12);
const O62: OperandInfo = operand(Name::Vdst, Register, 21);
const O63: OperandInfo = operand(Name::VdstIn, Register, 4).tied(0);
const O64: OperandInfo = operand(Name::Vdst, Register, 22);
const O65: OperandInfo = operand(Name::Data0, Register, 10);
const O66: OperandInfo = operand(Name::Data0, Register, 22);
const O67: OperandInfo = operand(Name::Data0, Register, 12);
const O68: OperandInfo = operand(Name::Vdst, Register, 23);
const O69: OperandInfo = operand(Name::Unnamed, Register, 24);
const O70: OperandInfo = operand(Name::Tgt, Immediate, 0);
const O71: OperandInfo = operand(Name::Src0, Register, 8);
const O72: OperandInfo = operand(Name::Src1, Register, 8);
const O73: OperandInfo = operand(Name::Src2, Register, 8);
const O74: OperandInfo = operand(Name::Src3, Register, 8);
const O75: OperandInfo = operand(Name::Vm, Immediate, 0);
const O76: OperandInfo = operand(Name::Compr, Immediate, 0);
const O77: OperandInfo = operand(Name::En, Immediate, 0);
const O78: OperandInfo = operand(Name::Vdata, Register, 16);
const O79: OperandInfo = operand(Name::Vdata, Register, 5);
const O80: OperandInfo = operand(Name::Vdata, Register, 17);
const O81: OperandInfo = operand(Name::Vdata, Register, 23);
const O82: OperandInfo = operand(Name::Vdata, Register, 22);
const O83: OperandInfo = operand(Name::Unnamed, Register, 8);
const O84: OperandInfo = operand(Name::Src0Modifiers, Immediate, 0);
const O85: OperandInfo = operand(Name::Src0, Literal(F32), 2);
const O86: OperandInfo = operand(Name::Clamp, Immediate, 0);
const O87: OperandInfo = operand(Name::Omod, Immediate, 0);
const O88: OperandInfo = operand(Name::OpSel, Immediate, 0);
const O89: OperandInfo = operand(Name::Round, Immediate, 0);
const O90: OperandInfo = operand(Name::Unnamed, Register, 25);
const O91: OperandInfo = operand(Name::Unnamed, Register, 7);
const O92: OperandInfo = operand(Name::Unnamed, Register, 14);
const O93: OperandInfo = operand(Name::Vdst, Register, 26);
const O94: OperandInfo = operand(Name::Vdata, Register, 26);
const O95: OperandInfo = operand(Name::Dst, Register, 14);
const O96: OperandInfo = operand(Name::Callee, Anything, 0);
const O97: OperandInfo = operand(Name::Vaddr0, Register, 8);
const O98: OperandInfo = operand(Name::Rsrc, Register, 27);
const O99: OperandInfo = operand(Name::Dmask, Immediate, 0);
const O100: OperandInfo = operand(Name::Dim, Immediate, 0);
const O101: OperandInfo = operand(Name::R128, Immediate, 0);
const O102: OperandInfo = operand(Name::A16, Immediate, 0);
const O103: OperandInfo = operand(Name::Tfe, Immediate, 0);
const O104: OperandInfo = operand(Name::Vaddr1, Register, 8);
const O105: OperandInfo = operand(Name::Vaddr2, Register, 8);
const O106: OperandInfo = operand(Name::Vaddr3, Register, 8);
const O107: OperandInfo = operand(Name::Vdata, Register, 4).tied(0);
const O108: OperandInfo = operand(Name::Vdata, Register, 9).tied(0);
const O109: OperandInfo = operand(Name::Vdata, Register, 12).tied(0);
const O110: OperandInfo = operand(Name::Srsrc, Register, 27);
const O111: OperandInfo = operand(Name::Unorm, Immediate, 0);
const O112: OperandInfo = operand(Name::Lwe, Immediate, 0);
const O113: OperandInfo = operand(Name::Da, Immediate, 0);
const O114: OperandInfo = operand(Name::Vaddr0, Register, 25);
const O115: OperandInfo = operand(Name::Vaddr, Register, 28);
const O116: OperandInfo = operand(Name::Vaddr, Register, 25);
const O117: OperandInfo = operand(Name::Vaddr0, Register, 20);
const O118: OperandInfo = operand(Name::Vaddr, Register, 29);
const O119: OperandInfo = operand(Name::Vaddr, Register, 20);
const O120: OperandInfo = operand(Name::Vaddr0, Register, 30);
const O121: OperandInfo = operand(Name::Vaddr, Register, 31);
const O122: OperandInfo = operand(Name::Vaddr, Register, 30);
const O123: OperandInfo = operand(Name::Vdata, Register, 32);
const O124: OperandInfo = operand(Name::Vdata, Register, 33);
const O125: OperandInfo = operand(Name::Vdst, Register, 32);
const O126: OperandInfo = operand(Name::Vdata, Register, 32).tied(0);
const O127: OperandInfo = operand(Name::Vdst, Register, 33);
const O128: OperandInfo = operand(Name::Vdata, Register, 33).tied(0);
const O129: OperandInfo = operand(Name::Vdata, Register, 34);
const O130: OperandInfo = operand(Name::Vdata, Register, 35);
const O131: OperandInfo = operand(Name::Vdata, Register, 10).tied(0);
const O132: OperandInfo = operand(Name::Vdst, Register, 34);
const O133: OperandInfo = operand(Name::Vdata, Register, 34).tied(0);
const O134: OperandInfo = operand(Name::Vdst, Register, 13);
const O135: OperandInfo = operand(Name::Vdata, Register, 13).tied(0);
const O136: OperandInfo = operand(Name::Vdst, Register, 35);
const O137: OperandInfo = operand(Name::Vdata, Register, 35).tied(0);
const O138: OperandInfo = operand(Name::Vdata, Register, 30);
const O139: OperandInfo = operand(Name::Vaddr0, Register, 5);
const O140: OperandInfo = operand(Name::Vaddr2, Register, 36);
const O141: OperandInfo = operand(Name::Vaddr3, Register, 36);
const O142: OperandInfo = operand(Name::Rsrc, Register, 6);
const O143: OperandInfo = operand(Name::Vaddr4, Register, 8);
const O144: OperandInfo = operand(Name::Vaddr5, Register, 8);
const O145: OperandInfo = operand(Name::Vaddr6, Register, 8);
const O146: OperandInfo = operand(Name::Vaddr7, Register, 8);
const O147: OperandInfo = operand(Name::Vaddr8, Register, 8);
const O148: OperandInfo = operand(Name::Vaddr0, Register, 37);
const O149: OperandInfo = operand(Name::Vaddr4, Register, 36);
const O150: OperandInfo = operand(Name::Vaddr9, Register, 8);
const O151: OperandInfo = operand(Name::Vaddr10, Register, 8);
const O152: OperandInfo = operand(Name::Vaddr11, Register, 8);
const O153: OperandInfo = operand(Name::Vaddr0, Register, 38);
const O154: OperandInfo = operand(Name::Vdata, Register, 39);
const O155: OperandInfo = operand(Name::RayOriginOut, Register, 20);
const O156: OperandInfo = operand(Name::RayDirOut, Register, 20);
const O157: OperandInfo = operand(Name::Vaddr1, Register, 5);
const O158: OperandInfo = operand(Name::Vaddr2, Register, 36).tied(1);
const O159: OperandInfo = operand(Name::Vaddr3, Register, 36).tied(2);
const O160: OperandInfo = operand(Name::Vaddr4, Register, 5);
const O161: OperandInfo = operand(Name::Vaddr0, Register, 18);
const O162: OperandInfo = operand(Name::Vaddr0, Register, 40);
const O163: OperandInfo = operand(Name::Ssamp, Register, 6);
const O164: OperandInfo = operand(Name::D16, Immediate, 0);
const O165: OperandInfo = operand(Name::Samp, Register, 6);
const O166: OperandInfo = operand(Name::Vaddr, Register, 36);
const O167: OperandInfo = operand(Name::Vaddr0, Register, 36);
const O168: OperandInfo = operand(Name::Vaddr, Register, 11);
const O169: OperandInfo = operand(Name::Vaddr0, Register, 11);
const O170: OperandInfo = operand(Name::Vaddr, Register, 41);
const O171: OperandInfo = operand(Name::Vaddr0, Register, 41);
const O172: OperandInfo = operand(Name::Vaddr, Register, 42);
const O173: OperandInfo = operand(Name::Vaddr0, Register, 42);
const O174: OperandInfo = operand(Name::Vaddr, Register, 18);
const O175: OperandInfo = operand(Name::Vaddr3, Register, 5);
const O176: OperandInfo = operand(Name::Vaddr, Register, 43);
const O177: OperandInfo = operand(Name::Vaddr0, Register, 43);
const O178: OperandInfo = operand(Name::Vaddr, Register, 37);
const O179: OperandInfo = operand(Name::Vaddr, Register, 44);
const O180: OperandInfo = operand(Name::Vaddr0, Register, 44);
const O181: OperandInfo = operand(Name::Vaddr, Register, 40);
const O182: OperandInfo = operand(Name::Vaddr3, Register, 11);
const O183: OperandInfo = operand(Name::Vaddr, Register, 38);
const O184: OperandInfo = operand(Name::Vaddr3, Register, 41);
const O185: OperandInfo = operand(Name::Vaddr4, Register, 11);
const O186: OperandInfo = operand(Name::Vaddr3, Register, 42);
const O187: OperandInfo = operand(Name::Vaddr4, Register, 41);
const O188: OperandInfo = operand(Name::Vaddr3, Register, 43);
const O189: OperandInfo = operand(Name::Vaddr4, Register, 42);
const O190: OperandInfo = operand(Name::Vaddr3, Register, 18);
const O191: OperandInfo = operand(Name::Vaddr4, Register, 43);
const O192: OperandInfo = operand(Name::Vaddr3, Register, 37);
const O193: OperandInfo = operand(Name::Vaddr4, Register, 18);
const O194: OperandInfo = operand(Name::Unnamed, Register, 5);
const O195: OperandInfo = operand(Name::Saddr, Register, 45);
const O196: OperandInfo = operand(Name::Vdata, Register, 46);
const O197: OperandInfo = operand(Name::Vaddr, Immediate, 0);
const O198: OperandInfo = operand(Name::Mask, Register, 7);
const O199: OperandInfo = operand(Name::Src0, Literal(I64), 47);
const O200: OperandInfo = operand(Name::Unnamed, Literal(I64), 47);
const O201: OperandInfo = operand(Name::Src0, Register, 48);
const O202: OperandInfo = operand(Name::Fpdiff, Immediate, 0);
const O203: OperandInfo = operand(Name::Exec, Literal(I32), 7);
const O204: OperandInfo = operand(Name::Callee, Immediate, 0);
const O205: OperandInfo = operand(Name::Numvgprs, Literal(I32), 7);
const O206: OperandInfo = operand(Name::Fbexec, Literal(I32), 7);
const O207: OperandInfo = operand(Name::Fbcallee, Register, 48);
const O208: OperandInfo = operand(Name::Exec, Literal(I64), 47);
const O209: OperandInfo = operand(Name::Fbexec, Literal(I64), 47);
const O210: OperandInfo = operand(Name::Unnamed, Literal(I32), 49);
const O211: OperandInfo = operand(Name::Src, Register, 8).tied(0);
const O212: OperandInfo = operand(Name::Idx, Register, 2);
const O213: OperandInfo = operand(Name::Val, Register, 8);
const O214: OperandInfo = operand(Name::Vdst, Register, 39);
const O215: OperandInfo = operand(Name::Src, Register, 39).tied(0);
const O216: OperandInfo = operand(Name::Vdst, Register, 50);
const O217: OperandInfo = operand(Name::Src, Register, 50).tied(0);
const O218: OperandInfo = operand(Name::Vdst, Register, 51);
const O219: OperandInfo = operand(Name::Src, Register, 51).tied(0);
const O220: OperandInfo = operand(Name::Vdst, Register, 52);
const O221: OperandInfo = operand(Name::Src, Register, 52).tied(0);
const O222: OperandInfo = operand(Name::Vdst, Register, 25);
const O223: OperandInfo = operand(Name::Src, Register, 25).tied(0);
const O224: OperandInfo = operand(Name::Src, Register, 20).tied(0);
const O225: OperandInfo = operand(Name::Vdst, Register, 46);
const O226: OperandInfo = operand(Name::Src, Register, 46).tied(0);
const O227: OperandInfo = operand(Name::Vdst, Register, 30);
const O228: OperandInfo = operand(Name::Src, Register, 30).tied(0);
const O229: OperandInfo = operand(Name::Vdst, Register, 53);
const O230: OperandInfo = operand(Name::Src, Register, 53).tied(0);
const O231: OperandInfo = operand(Name::Vdst, Register, 54);
const O232: OperandInfo = operand(Name::Src, Register, 54).tied(0);
const O233: OperandInfo = operand(Name::Vdst, Register, 55);
const O234: OperandInfo = operand(Name::Src, Register, 55).tied(0);
const O235: OperandInfo = operand(Name::Vdst, Register, 56);
const O236: OperandInfo = operand(Name::Src, Register, 56).tied(0);
const O237: OperandInfo = operand(Name::Vdst, Register, 57);
const O238: OperandInfo = operand(Name::Src, Register, 57).tied(0);
const O239: OperandInfo = operand(Name::Src, Register, 8);
const O240: OperandInfo = operand(Name::Src, Register, 39);
const O241: OperandInfo = operand(Name::Src, Register, 50);
const O242: OperandInfo = operand(Name::Src, Register, 51);
const O243: OperandInfo = operand(Name::Src, Register, 52);
const O244: OperandInfo = operand(Name::Src, Register, 25);
const O245: OperandInfo = operand(Name::Src, Register, 20);
const O246: OperandInfo = operand(Name::Src, Register, 46);
const O247: OperandInfo = operand(Name::Src, Register, 30);
const O248: OperandInfo = operand(Name::Src, Register, 53);
const O249: OperandInfo = operand(Name::Src, Register, 54);
const O250: OperandInfo = operand(Name::Src, Register, 55);
const O251: OperandInfo = operand(Name::Src, Register, 56);
const O252: OperandInfo = operand(Name::Src, Register, 57);
const O253: OperandInfo = operand(Name::Unnamed, Literal(I32), 7);
const O254: OperandInfo = operand(Name::Unnamed, Literal(I32), 2);
const O255: OperandInfo = operand(Name::Vdata, Register, 58);
const O256: OperandInfo = operand(Name::Vdata, Register, 59);
const O257: OperandInfo = operand(Name::Vdata, Register, 60);
const O258: OperandInfo = operand(Name::Vdata, Register, 61);
const O259: OperandInfo = operand(Name::Vdata, Register, 62);
const O260: OperandInfo = operand(Name::Vdata, Register, 63);
const O261: OperandInfo = operand(Name::Vdata, Register, 64);
const O262: OperandInfo = operand(Name::Vdata, Register, 65);
const O263: OperandInfo = operand(Name::Vdata, Register, 66);
const O264: OperandInfo = operand(Name::Vdata, Register, 67);
const O265: OperandInfo = operand(Name::Vdata, Register, 68);
const O266: OperandInfo = operand(Name::Vdata, Register, 69);
const O267: OperandInfo = operand(Name::Vdata, Register, 70);
const O268: OperandInfo = operand(Name::Vdata, Register, 71);
const O269: OperandInfo = operand(Name::Vdata, Register, 72);
const O270: OperandInfo = operand(Name::Vdata, Register, 73);
const O271: OperandInfo = operand(Name::Vdata, Register, 74);
const O272: OperandInfo = operand(Name::Vdata, Register, 75);
const O273: OperandInfo = operand(Name::Vdata, Register, 76);
const O274: OperandInfo = operand(Name::Vdata, Register, 77);
const O275: OperandInfo = operand(Name::Vdata, Register, 78);
const O276: OperandInfo = operand(Name::Vdata, Register, 1);
const O277: OperandInfo = operand(Name::Vdata, Register, 79);
const O278: OperandInfo = operand(Name::Vdata, Register, 80);
const O279: OperandInfo = operand(Name::Vdata, Register, 81);
const O280: OperandInfo = operand(Name::Vdata, Register, 82);
const O281: OperandInfo = operand(Name::Vdata, Register, 83);
const O282: OperandInfo = operand(Name::Data, Register, 84);
const O283: OperandInfo = operand(Name::Addr, Immediate, 0);
const O284: OperandInfo = operand(Name::Data, Register, 85);
const O285: OperandInfo = operand(Name::Data, Register, 86);
const O286: OperandInfo = operand(Name::Data, Register, 87);
const O287: OperandInfo = operand(Name::Data, Register, 88);
const O288: OperandInfo = operand(Name::Data, Register, 89);
const O289: OperandInfo = operand(Name::Data, Register, 90);
const O290: OperandInfo = operand(Name::Data, Register, 91);
const O291: OperandInfo = operand(Name::Data, Register, 7);
const O292: OperandInfo = operand(Name::Unnamed, Register, 8).tied(0);
const O293: OperandInfo = operand(Name::Data, Register, 92);
const O294: OperandInfo = operand(Name::Data, Register, 93);
const O295: OperandInfo = operand(Name::Data, Register, 94);
const O296: OperandInfo = operand(Name::Data, Register, 14);
const O297: OperandInfo = operand(Name::Data, Register, 95);
const O298: OperandInfo = operand(Name::Vdata, Register, 41);
const O299: OperandInfo = operand(Name::Vdata, Register, 42);
const O300: OperandInfo = operand(Name::Vdata, Register, 43);
const O301: OperandInfo = operand(Name::Vdata, Register, 18);
const O302: OperandInfo = operand(Name::Vdata, Register, 37);
const O303: OperandInfo = operand(Name::Vdata, Register, 44);
const O304: OperandInfo = operand(Name::Vdata, Register, 40);
const O305: OperandInfo = operand(Name::Vdata, Register, 38);
const O306: OperandInfo = operand(Name::Vdata, Register, 96);
const O307: OperandInfo = operand(Name::Vdata, Register, 36);
const O308: OperandInfo = operand(Name::Src0, Register, 97);
const O309: OperandInfo = operand(Name::Src0, Register, 98);
const O310: OperandInfo = operand(Name::OrigExec, Register, 24);
const O311: OperandInfo = operand(Name::Unnamed, Anything, 0).early_clobber();
const O312: OperandInfo = operand(Name::Sdst, Register, 7);
const O313: OperandInfo = operand(Name::Src0, Literal(I32), 7);
const O314: OperandInfo = operand(Name::Src1, Literal(I32), 7);
const O315: OperandInfo = operand(Name::Src0, Register, 7).tied(0);
const O316: OperandInfo = operand(Name::Simm16, Immediate, 0);
const O317: OperandInfo = operand(Name::Unnamed, Register, 49);
const O318: OperandInfo = operand(Name::Src0, Literal(F16), 7);
const O319: OperandInfo = operand(Name::Src1, Literal(F16), 7);
const O320: OperandInfo = operand(Name::Src0, Literal(F32), 7);
const O321: OperandInfo = operand(Name::Src1, Literal(F32), 7);
const O322: OperandInfo = operand(Name::Sdst, Register, 14);
const O323: OperandInfo = operand(Name::Src1, Literal(I64), 47);
const O324: OperandInfo = operand(Name::Sdata, Immediate, 0);
const O325: OperandInfo = operand(Name::Sbase, Register, 6);
const O326: OperandInfo = operand(Name::Sbase, Register, 14);
const O327: OperandInfo = operand(Name::Sdata, Register, 99);
const O328: OperandInfo = operand(Name::Sdst, Register, 99);
const O329: OperandInfo = operand(Name::Sdata, Register, 99).tied(0);
const O330: OperandInfo = operand(Name::Sdata, Register, 100);
const O331: OperandInfo = operand(Name::Sdst, Register, 100);
const O332: OperandInfo = operand(Name::Sdata, Register, 100).tied(0);
const O333: OperandInfo = operand(Name::Sdata, Register, 85);
const O334: OperandInfo = operand(Name::Sdst, Register, 85);
const O335: OperandInfo = operand(Name::Sdata, Register, 85).tied(0);
const O336: OperandInfo = operand(Name::SdstIn, Register, 7).tied(0);
const O337: OperandInfo = operand(Name::SdstIn, Register, 14).tied(0);
const O338: OperandInfo = operand(Name::Simm16, Anything, 0);
const O339: OperandInfo = operand(Name::Sdst, Register, 94);
const O340: OperandInfo = operand(Name::Sdst, Register, 94).early_clobber();
const O341: OperandInfo = operand(Name::Sdst, Register, 100).early_clobber();
const O342: OperandInfo = operand(Name::Sdst, Register, 95);
const O343: OperandInfo = operand(Name::Sdst, Register, 95).early_clobber();
const O344: OperandInfo = operand(Name::Sdst, Register, 85).early_clobber();
const O345: OperandInfo = operand(Name::Sdst, Register, 89);
const O346: OperandInfo = operand(Name::Sdst, Register, 89).early_clobber();
const O347: OperandInfo = operand(Name::Src0, Inline(I64), 14);
const O348: OperandInfo = operand(Name::Src1, Inline(I64), 14);
const O349: OperandInfo = operand(Name::Src0, Register, 7);
const O350: OperandInfo = operand(Name::Src0, Literal(I16), 7);
const O351: OperandInfo = operand(Name::Src1, Literal(I16), 7);
const O352: OperandInfo = operand(Name::Imm, Anything, 0);
const O353: OperandInfo = operand(Name::Src2, Register, 7).tied(0);
const O354: OperandInfo = operand(Name::Sdst, Literal(I32), 7);
const O355: OperandInfo = operand(Name::Unnamed, Register, 7).tied(0);
const O356: OperandInfo = operand(Name::Unnamed, Register, 91);
const O357: OperandInfo = operand(Name::Unnamed, Register, 91).tied(0);
const O358: OperandInfo = operand(Name::Unnamed, Register, 92);
const O359: OperandInfo = operand(Name::Unnamed, Register, 92).tied(0);
const O360: OperandInfo = operand(Name::Unnamed, Register, 93);
const O361: OperandInfo = operand(Name::Unnamed, Register, 93).tied(0);
const O362: OperandInfo = operand(Name::Unnamed, Register, 94);
const O363: OperandInfo = operand(Name::Unnamed, Register, 94).tied(0);
const O364: OperandInfo = operand(Name::Unnamed, Register, 14).tied(0);
const O365: OperandInfo = operand(Name::Unnamed, Register, 95);
const O366: OperandInfo = operand(Name::Unnamed, Register, 95).tied(0);
const O367: OperandInfo = operand(Name::Unnamed, Register, 84);
const O368: OperandInfo = operand(Name::Unnamed, Register, 84).tied(0);
const O369: OperandInfo = operand(Name::Unnamed, Register, 85);
const O370: OperandInfo = operand(Name::Unnamed, Register, 85).tied(0);
const O371: OperandInfo = operand(Name::Unnamed, Register, 86);
const O372: OperandInfo = operand(Name::Unnamed, Register, 86).tied(0);
const O373: OperandInfo = operand(Name::Unnamed, Register, 87);
const O374: OperandInfo = operand(Name::Unnamed, Register, 87).tied(0);
const O375: OperandInfo = operand(Name::Unnamed, Register, 88);
const O376: OperandInfo = operand(Name::Unnamed, Register, 88).tied(0);
const O377: OperandInfo = operand(Name::Unnamed, Register, 89);
const O378: OperandInfo = operand(Name::Unnamed, Register, 89).tied(0);
const O379: OperandInfo = operand(Name::Unnamed, Register, 90);
const O380: OperandInfo = operand(Name::Unnamed, Register, 90).tied(0);
const O381: OperandInfo = operand(Name::Src0, Register, 14);
const O382: OperandInfo = operand(Name::Src0, Immediate, 0);
const O383: OperandInfo = operand(Name::Imm, Immediate, 0);
const O384: OperandInfo = operand(Name::Src1, Immediate, 0);
const O385: OperandInfo = operand(Name::Format, Immediate, 0);
const O386: OperandInfo = operand(Name::Vaddr0, Register, 6);
const O387: OperandInfo = operand(Name::Vaddr1, Register, 27);
const O388: OperandInfo = operand(Name::Vaddr2, Register, 6);
const O389: OperandInfo = operand(Name::Vaddr3, Register, 6);
const O390: OperandInfo = operand(Name::Src0, Register, 16);
const O391: OperandInfo = operand(Name::Src0, Literal(I32), 2);
const O392: OperandInfo = operand(Name::Src1, Literal(I32), 2);
const O393: OperandInfo = operand(Name::Src2, Literal(I32), 2);
const O394: OperandInfo = operand(Name::Old, Register, 8).tied(0);
const O395: OperandInfo = operand(Name::Src1, Inline(I32), 2);
const O396: OperandInfo = operand(Name::Src2, Inline(I32), 2);
const O397: OperandInfo = operand(Name::DppCtrl, Immediate, 0);
const O398: OperandInfo = operand(Name::RowMask, Immediate, 0);
const O399: OperandInfo = operand(Name::BankMask, Immediate, 0);
const O400: OperandInfo = operand(Name::BoundCtrl, Immediate, 0);
const O401: OperandInfo = operand(Name::Sdst, Register, 24);
const O402: OperandInfo = operand(Name::Src2, Register, 49);
const O403: OperandInfo = operand(Name::Src1Modifiers, Immediate, 0);
const O404: OperandInfo = operand(Name::DstSel, Immediate, 0);
const O405: OperandInfo = operand(Name::DstUnused, Immediate, 0);
const O406: OperandInfo = operand(Name::Src0Sel, Immediate, 0);
const O407: OperandInfo = operand(Name::Src1Sel, Immediate, 0);
const O408: OperandInfo = operand(Name::Src0, Literal(F16), 2);
const O409: OperandInfo = operand(Name::Src1, Literal(F16), 2);
const O410: OperandInfo = operand(Name::Src1, Inline(F16), 2);
const O411: OperandInfo = operand(Name::Vdst, Register, 101);
const O412: OperandInfo = operand(Name::Old, Register, 101).tied(0);
const O413: OperandInfo = operand(Name::Src0, Register, 101);
const O414: OperandInfo = operand(Name::Src1, Register, 101);
const O415: OperandInfo = operand(Name::Src0, Literal(F16), 102);
const O416: OperandInfo = operand(Name::Src0, Inline(F16), 2);
const O417: OperandInfo = operand(Name::Vdst, Register, 103);
const O418: OperandInfo = operand(Name::Old, Register, 103).tied(0);
const O419: OperandInfo = operand(Name::Src0, Register, 103);
const O420: OperandInfo = operand(Name::Src1, Register, 103);
const O421: OperandInfo = operand(Name::Src0, Literal(F16), 104);
const O422: OperandInfo = operand(Name::Src0, Literal(F16), 105);
const O423: OperandInfo = operand(Name::Src1, Literal(F16), 105);
const O424: OperandInfo = operand(Name::Old, Register, 22).tied(0);
const O425: OperandInfo = operand(Name::Src0, Register, 22);
const O426: OperandInfo = operand(Name::Src1, Inline(F16), 105);
const O427: OperandInfo = operand(Name::Src1, Literal(F32), 2);
const O428: OperandInfo = operand(Name::Src1, Inline(F32), 2);
const O429: OperandInfo = operand(Name::Src0, Inline(F32), 2);
const O430: OperandInfo = operand(Name::Src0, Literal(F64), 106);
const O431: OperandInfo = operand(Name::Src1, Literal(F64), 106);
const O432: OperandInfo = operand(Name::Old, Register, 5).tied(0);
const O433: OperandInfo = operand(Name::Src0, Register, 5);
const O434: OperandInfo = operand(Name::Src1, Inline(F64), 106);
const O435: OperandInfo = operand(Name::Src1, Register, 5);
const O436: OperandInfo = operand(Name::Src0, Literal(I16), 2);
const O437: OperandInfo = operand(Name::Src1, Literal(I16), 2);
const O438: OperandInfo = operand(Name::Src1, Inline(I16), 2);
const O439: OperandInfo = operand(Name::Src0, Literal(I16), 105);
const O440: OperandInfo = operand(Name::Src1, Literal(I16), 105);
const O441: OperandInfo = operand(Name::Src1, Inline(I16), 105);
const O442: OperandInfo = operand(Name::Src0, Inline(I16), 2);
const O443: OperandInfo = operand(Name::Unnamed, Literal(I64), 106);
const O444: OperandInfo = operand(Name::Src0, Literal(I64), 106);
const O445: OperandInfo = operand(Name::Src1, Literal(I64), 106);
const O446: OperandInfo = operand(Name::Src1, Inline(I64), 106);
const O447: OperandInfo = operand(Name::Src2Modifiers, Immediate, 0);
const O448: OperandInfo = operand(Name::Src2, Literal(I16), 2);
const O449: OperandInfo = operand(Name::Src2, Inline(I16), 2);
const O450: OperandInfo = operand(Name::Src2, Literal(I16), 105);
const O451: OperandInfo = operand(Name::Src2, Inline(I16), 105);
const O452: OperandInfo = operand(Name::Bitop3, Immediate, 0);
const O453: OperandInfo = operand(Name::Src0, Literal(I16), 102);
const O454: OperandInfo = operand(Name::Src0, Literal(I16), 104);
const O455: OperandInfo = operand(Name::Src2, Literal(I64), 47);
const O456: OperandInfo = operand(Name::Src0, Literal(Bf16), 2);
const O457: OperandInfo = operand(Name::Src0, Literal(Bf16), 102);
const O458: OperandInfo = operand(Name::Src0, Literal(Bf16), 104);
const O459: OperandInfo = operand(Name::Src0, Literal(Bf16), 105);
const O460: OperandInfo = operand(Name::Src2, Literal(F32), 2);
const O461: OperandInfo = operand(Name::Src2, Inline(F32), 2);
const O462: OperandInfo = operand(Name::ByteSel, Immediate, 0);
const O463: OperandInfo = operand(Name::Src0, Literal(Packed), 2);
const O464: OperandInfo = operand(Name::VdstIn, Register, 8).tied(0);
const O465: OperandInfo = operand(Name::Old, Register, 8);
const O466: OperandInfo = operand(Name::VdstIn, Register, 22).tied(0);
const O467: OperandInfo = operand(Name::Old, Register, 22);
const O468: OperandInfo = operand(Name::Vdst, Register, 42);
const O469: OperandInfo = operand(Name::Src0, Register, 96);
const O470: OperandInfo = operand(Name::Src1, Register, 96);
const O471: OperandInfo = operand(Name::Vdst, Register, 36).early_clobber();
const O472: OperandInfo = operand(Name::Src0, Register, 18);
const O473: OperandInfo = operand(Name::Vdst, Register, 96).early_clobber();
const O474: OperandInfo = operand(Name::Src0, Register, 42);
const O475: OperandInfo = operand(Name::Vdst, Register, 42).early_clobber();
const O476: OperandInfo = operand(Name::Vdst, Register, 26).early_clobber();
const O477: OperandInfo = operand(Name::Vdst, Register, 5).early_clobber();
const O478: OperandInfo = operand(Name::Src0, Register, 11);
const O479: OperandInfo = operand(Name::Vdst, Register, 8).early_clobber();
const O480: OperandInfo = operand(Name::Src2, Register, 8).tied(0);
const O481: OperandInfo = operand(Name::Src0, Register, 26);
const O482: OperandInfo = operand(Name::VdstIn, Register, 8);
const O483: OperandInfo = operand(Name::Vdst, Register, 18).early_clobber();
const O484: OperandInfo = operand(Name::Src0, Register, 36);
const O485: OperandInfo = operand(Name::ScaleSel, Immediate, 0);
const O486: OperandInfo = operand(Name::Vdst, Register, 11).early_clobber();
const O487: OperandInfo = operand(Name::Vdst, Register, 18);
const O488: OperandInfo = operand(Name::Src2, Inline(F32), 2).tied(0);
const O489: OperandInfo = operand(Name::Src2, Literal(F16), 2);
const O490: OperandInfo = operand(Name::Src2, Inline(F16), 2);
const O491: OperandInfo = operand(Name::Src2, Literal(F16), 105);
const O492: OperandInfo = operand(Name::Src2, Inline(F16), 105);
const O493: OperandInfo = operand(Name::Src2, Literal(F64), 106);
const O494: OperandInfo = operand(Name::Src2, Inline(F64), 106);
const O495: OperandInfo = operand(Name::Src1, Literal(Packed), 2);
const O496: OperandInfo = operand(Name::Src1, Inline(Packed), 2);
const O497: OperandInfo = operand(Name::Src2, Literal(Bf16), 2);
const O498: OperandInfo = operand(Name::Src2, Inline(Bf16), 2);
const O499: OperandInfo = operand(Name::Src2, Literal(Bf16), 105);
const O500: OperandInfo = operand(Name::Src2, Inline(Bf16), 105);
const O501: OperandInfo = operand(Name::OpSelHi, Immediate, 0);
const O502: OperandInfo = operand(Name::NegLo, Immediate, 0);
const O503: OperandInfo = operand(Name::NegHi, Immediate, 0);
const O504: OperandInfo = operand(Name::Src2, Register, 101).tied(0);
const O505: OperandInfo = operand(Name::Src2, Register, 103).tied(0);
const O506: OperandInfo = operand(Name::Src2, Register, 22).tied(0);
const O507: OperandInfo = operand(Name::Src2, Register, 5).tied(0);
const O508: OperandInfo = operand(Name::Old, Register, 5);
const O509: OperandInfo = operand(Name::Src1, Register, 25);
const O510: OperandInfo = operand(Name::Src0, Inline(Bf16), 2);
const O511: OperandInfo = operand(Name::Src1, Inline(Bf16), 2);
const O512: OperandInfo = operand(Name::Unnamed, Register, 39);
const O513: OperandInfo = operand(Name::Unnamed, Register, 50);
const O514: OperandInfo = operand(Name::Unnamed, Register, 51);
const O515: OperandInfo = operand(Name::Unnamed, Register, 52);
const O516: OperandInfo = operand(Name::Unnamed, Register, 20);
const O517: OperandInfo = operand(Name::Unnamed, Register, 46);
const O518: OperandInfo = operand(Name::Unnamed, Register, 30);
const O519: OperandInfo = operand(Name::Unnamed, Register, 53);
const O520: OperandInfo = operand(Name::Unnamed, Register, 54);
const O521: OperandInfo = operand(Name::Unnamed, Register, 55);
const O522: OperandInfo = operand(Name::Unnamed, Register, 56);
const O523: OperandInfo = operand(Name::Unnamed, Register, 57);
const O524: OperandInfo = operand(Name::Unnamed, Register, 39).tied(0);
const O525: OperandInfo = operand(Name::Unnamed, Register, 50).tied(0);
const O526: OperandInfo = operand(Name::Unnamed, Register, 51).tied(0);
const O527: OperandInfo = operand(Name::Unnamed, Register, 52).tied(0);
const O528: OperandInfo = operand(Name::Unnamed, Register, 25).tied(0);
const O529: OperandInfo = operand(Name::Unnamed, Register, 20).tied(0);
const O530: OperandInfo = operand(Name::Unnamed, Register, 46).tied(0);
const O531: OperandInfo = operand(Name::Unnamed, Register, 30).tied(0);
const O532: OperandInfo = operand(Name::Unnamed, Register, 53).tied(0);
const O533: OperandInfo = operand(Name::Unnamed, Register, 54).tied(0);
const O534: OperandInfo = operand(Name::Unnamed, Register, 55).tied(0);
const O535: OperandInfo = operand(Name::Unnamed, Register, 56).tied(0);
const O536: OperandInfo = operand(Name::Unnamed, Register, 57).tied(0);
const O537: OperandInfo = operand(Name::Waitexp, Immediate, 0);
const O538: OperandInfo = operand(Name::Src2, Register, 22);
const O539: OperandInfo = operand(Name::High, Immediate, 0);
const O540: OperandInfo = operand(Name::Unnamed, Register, 8).early_clobber();
const O541: OperandInfo = operand(Name::Src2, Literal(I64), 106);
const O542: OperandInfo = operand(Name::Src2, Inline(I64), 106);
const O543: OperandInfo = operand(Name::Src1, Literal(Bf16), 2);
const O544: OperandInfo = operand(Name::Vdst, Register, 59);
const O545: OperandInfo = operand(Name::Src0, Register, 72);
const O546: OperandInfo = operand(Name::Src1, Register, 72);
const O547: OperandInfo = operand(Name::Src2, Inline(F32), 59);
const O548: OperandInfo = operand(Name::Cbsz, Immediate, 0);
const O549: OperandInfo = operand(Name::Blgp, Immediate, 0);
const O550: OperandInfo = operand(Name::Src2, Inline(F32), 11);
const O551: OperandInfo = operand(Name::Src1, Register, 74);
const O552: OperandInfo = operand(Name::Src1, Register, 76);
const O553: OperandInfo = operand(Name::Src0, Register, 74);
const O554: OperandInfo = operand(Name::Src0, Register, 76);
const O555: OperandInfo = operand(Name::Src0, Register, 82);
const O556: OperandInfo = operand(Name::Src1, Register, 82);
const O557: OperandInfo = operand(Name::Src2, Inline(I32), 59);
const O558: OperandInfo = operand(Name::Abid, Immediate, 0);
const O559: OperandInfo = operand(Name::Src2, Inline(I32), 11);
const O560: OperandInfo = operand(Name::Vdst, Register, 68).early_clobber();
const O561: OperandInfo = operand(Name::Src0, Register, 1);
const O562: OperandInfo = operand(Name::Src1, Register, 1);
const O563: OperandInfo = operand(Name::Src2, Inline(F32), 68);
const O564: OperandInfo = operand(Name::Vdst, Register, 68);
const O565: OperandInfo = operand(Name::Src2, Inline(F32), 68).tied(0);
const O566: OperandInfo = operand(Name::Vdst, Register, 96);
const O567: OperandInfo = operand(Name::Src2, Inline(F32), 96).tied(0);
const O568: OperandInfo = operand(Name::Src2, Inline(F32), 96);
const O569: OperandInfo = operand(Name::Src2, Inline(I32), 68);
const O570: OperandInfo = operand(Name::Src2, Inline(I32), 68).tied(0);
const O571: OperandInfo = operand(Name::Src2, Inline(I32), 96).tied(0);
const O572: OperandInfo = operand(Name::Src2, Inline(I32), 96);
const O573: OperandInfo = operand(Name::Vdst, Register, 58).early_clobber();
const O574: OperandInfo = operand(Name::Src2, Inline(F32), 58);
const O575: OperandInfo = operand(Name::Vdst, Register, 58);
const O576: OperandInfo = operand(Name::Src2, Inline(F32), 58).tied(0);
const O577: OperandInfo = operand(Name::Src2, Inline(F32), 26).tied(0);
const O578: OperandInfo = operand(Name::Src2, Inline(F32), 26);
const O579: OperandInfo = operand(Name::Src2, Inline(I32), 58);
const O580: OperandInfo = operand(Name::Src2, Inline(I32), 58).tied(0);
const O581: OperandInfo = operand(Name::Src2, Inline(I32), 26).tied(0);
const O582: OperandInfo = operand(Name::Src2, Inline(I32), 26);
const O583: OperandInfo = operand(Name::Vdst, Register, 63).early_clobber();
const O584: OperandInfo = operand(Name::Src2, Inline(F64), 63);
const O585: OperandInfo = operand(Name::Vdst, Register, 63);
const O586: OperandInfo = operand(Name::Src2, Inline(F64), 63).tied(0);
const O587: OperandInfo = operand(Name::Src2, Inline(F64), 18).tied(0);
const O588: OperandInfo = operand(Name::Src2, Inline(F64), 18);
const O589: OperandInfo = operand(Name::Vdst, Register, 69);
const O590: OperandInfo = operand(Name::Src2, Inline(F64), 69);
const O591: OperandInfo = operand(Name::Src2, Inline(F64), 5);
const O592: OperandInfo = operand(Name::ScaleSrc0, Register, 8);
const O593: OperandInfo = operand(Name::ScaleSrc1, Register, 8);
const O594: OperandInfo = operand(Name::Old, Register, 24).tied(0);
const O595: OperandInfo = operand(Name::Src2, Register, 11);
const O596: OperandInfo = operand(Name::Src2, Literal(I32), 7);
const O597: OperandInfo = operand(Name::Src0Out, Register, 8);
const O598: OperandInfo = operand(Name::Src0, Register, 8).tied(1);
const O599: OperandInfo = operand(Name::Fi, Immediate, 0);
const O600: OperandInfo = operand(Name::Src2, Literal(Packed), 106);
const O601: OperandInfo = operand(Name::Vdst, Register, 36);
const O602: OperandInfo = operand(Name::Src0, Literal(Packed), 106);
const O603: OperandInfo = operand(Name::Src1, Literal(Packed), 106);
const O604: OperandInfo = operand(Name::Src2, Literal(Packed), 2);
const O605: OperandInfo = operand(Name::Vdst, Register, 107);
const O606: OperandInfo = operand(Name::Src0, Register, 108);
const O607: OperandInfo = operand(Name::Src1, Inline(I32), 7);
const O608: OperandInfo = operand(Name::Vdst, Register, 109);
const O609: OperandInfo = operand(Name::Src0, Register, 109);
const O610: OperandInfo = operand(Name::Src1, Register, 110);
const O611: OperandInfo = operand(Name::Idx, Register, 8);
const O612: OperandInfo = operand(Name::Src2, Register, 109).tied(0);
const O613: OperandInfo = operand(Name::Src0, Register, 111);
const O614: OperandInfo = operand(Name::Src1, Register, 109);
const O615: OperandInfo = operand(Name::Vdst, Register, 112);
const O616: OperandInfo = operand(Name::Src2, Register, 112).tied(0);
const O617: OperandInfo = operand(Name::Vdst1, Register, 8);
const O618: OperandInfo = operand(Name::Src1, Register, 8).tied(0);
const O619: OperandInfo = operand(Name::Vdst1, Register, 103);
const O620: OperandInfo = operand(Name::Src0, Register, 103).tied(1);
const O621: OperandInfo = operand(Name::Src1, Register, 103).tied(0);
const O622: OperandInfo = operand(Name::SrcTiedDef, Register, 18).tied(0);
const O623: OperandInfo = operand(Name::IndexKey16bit, Immediate, 0);
const O624: OperandInfo = operand(Name::MatrixAReuse, Immediate, 0);
const O625: OperandInfo = operand(Name::MatrixBReuse, Immediate, 0);
const O626: OperandInfo = operand(Name::Src1, Register, 18);
const O627: OperandInfo = operand(Name::SrcTiedDef, Register, 11).tied(0);
const O628: OperandInfo = operand(Name::Src1, Register, 11);
const O629: OperandInfo = operand(Name::SrcTiedDef, Register, 5).tied(0);
const O630: OperandInfo = operand(Name::IndexKey8bit, Immediate, 0);
const O631: OperandInfo = operand(Name::Src2, Register, 5);
const O632: OperandInfo = operand(Name::IndexKey32bit, Immediate, 0);
const O633: OperandInfo = operand(Name::Vdst, Register, 113);
const O634: OperandInfo = operand(Name::Src2, Inline(F32), 18);
const O635: OperandInfo = operand(Name::Src2, Inline(F32), 11).tied(0);
const O636: OperandInfo = operand(Name::Src2, Inline(Bf16), 11);
const O637: OperandInfo = operand(Name::Src2, Inline(Bf16), 11).tied(0);
const O638: OperandInfo = operand(Name::Src2, Inline(Bf16), 5);
const O639: OperandInfo = operand(Name::Src2, Inline(Bf16), 5).tied(0);
const O640: OperandInfo = operand(Name::Src2, Inline(F16), 11);
const O641: OperandInfo = operand(Name::Src2, Inline(F16), 11).tied(0);
const O642: OperandInfo = operand(Name::Src2, Inline(F16), 5);
const O643: OperandInfo = operand(Name::Src2, Inline(F16), 5).tied(0);
const O644: OperandInfo = operand(Name::Src2, Inline(F32), 18).tied(0);
const O645: OperandInfo = operand(Name::MatrixAFmt, Immediate, 0);
const O646: OperandInfo = operand(Name::MatrixBFmt, Immediate, 0);
const O647: OperandInfo = operand(Name::Src1, Register, 38);
const O648: OperandInfo = operand(Name::Src0, Register, 38);
const O649: OperandInfo = operand(Name::Src2, Inline(I32), 18);
const O650: OperandInfo = operand(Name::Src2, Inline(I32), 18).tied(0);
const O651: OperandInfo = operand(Name::Src2, Inline(I32), 11).tied(0);
const O652: OperandInfo = operand(Name::Src0, Inline(I64), 114);
const O653: OperandInfo = operand(Name::Src1, Inline(I64), 114);
const O654: OperandInfo = operand(Name::MatrixAScale, Immediate, 0);
const O655: OperandInfo = operand(Name::MatrixBScale, Immediate, 0);
const O656: OperandInfo = operand(Name::MatrixAScaleFmt, Immediate, 0);
const O657: OperandInfo = operand(Name::MatrixBScaleFmt, Immediate, 0);
const O658: OperandInfo = operand(Name::Src0, Inline(I32), 115);
const O659: OperandInfo = operand(Name::Src1, Inline(I32), 115);
const O660: OperandInfo = operand(Name::ScaleSrc0, Inline(I64), 114);
const O661: OperandInfo = operand(Name::ScaleSrc1, Inline(I64), 114);
const O662: OperandInfo = operand(Name::ScaleSrc0, Inline(I32), 115);
const O663: OperandInfo = operand(Name::ScaleSrc1, Inline(I32), 115);
const O664: OperandInfo = operand(Name::Src0, Inline(I32), 7);
const O665: OperandInfo = operand(Name::Unnamed, Register, 116);
const O666: OperandInfo = operand(Name::Unnamed, Register, 48);
const O667: OperandInfo = operand(Name::Dst, Register, 117);
const O668: OperandInfo = operand(Name::UpdateExecMask, Anything, 0);
const O669: OperandInfo = operand(Name::UpdatePred, Anything, 0);
const O670: OperandInfo = operand(Name::Write, Anything, 0);
const O671: OperandInfo = operand(Name::Omod, Anything, 0);
const O672: OperandInfo = operand(Name::DstRel, Anything, 0);
const O673: OperandInfo = operand(Name::Clamp, Anything, 0);
const O674: OperandInfo = operand(Name::Src0, Register, 117);
const O675: OperandInfo = operand(Name::Src0Neg, Anything, 0);
const O676: OperandInfo = operand(Name::Src0Rel, Anything, 0);
const O677: OperandInfo = operand(Name::Src0Abs, Anything, 0);
const O678: OperandInfo = operand(Name::Src0Sel, Anything, 0);
const O679: OperandInfo = operand(Name::Src1, Register, 117);
const O680: OperandInfo = operand(Name::Src1Neg, Anything, 0);
const O681: OperandInfo = operand(Name::Src1Rel, Anything, 0);
const O682: OperandInfo = operand(Name::Src1Abs, Anything, 0);
const O683: OperandInfo = operand(Name::Src1Sel, Anything, 0);
const O684: OperandInfo = operand(Name::Last, Anything, 0);
const O685: OperandInfo = operand(Name::PredSel, Anything, 118);
const O686: OperandInfo = operand(Name::Literal, Anything, 0);
const O687: OperandInfo = operand(Name::BankSwizzle, Anything, 0);
const O688: OperandInfo = operand(Name::Src2, Register, 117);
const O689: OperandInfo = operand(Name::Src2Neg, Anything, 0);
const O690: OperandInfo = operand(Name::Src2Rel, Anything, 0);
const O691: OperandInfo = operand(Name::Src2Sel, Anything, 0);
const O692: OperandInfo = operand(Name::Unnamed, Register, 117);
const O693: OperandInfo = operand(Name::Address, Immediate, 0);
const O694: OperandInfo = operand(Name::KcacheBank0, Immediate, 0);
const O695: OperandInfo = operand(Name::KcacheBank1, Immediate, 0);
const O696: OperandInfo = operand(Name::KcacheMode0, Anything, 0);
const O697: OperandInfo = operand(Name::KcacheMode1, Anything, 0);
const O698: OperandInfo = operand(Name::KcacheAddr0, Immediate, 0);
const O699: OperandInfo = operand(Name::KcacheAddr1, Immediate, 0);
const O700: OperandInfo = operand(Name::Count, Immediate, 0);
const O701: OperandInfo = operand(Name::Enabled, Immediate, 0);
const O702: OperandInfo = operand(Name::Dst, Register, 119);
const O703: OperandInfo = operand(Name::Src0, Register, 119);
const O704: OperandInfo = operand(Name::Src0, Register, 120);
const O705: OperandInfo = operand(Name::Src1, Register, 120);
const O706: OperandInfo = operand(Name::UpdateExecMask, Anything, 0).in_lane(1);
const O707: OperandInfo = operand(Name::UpdatePred, Anything, 0).in_lane(1);
const O708: OperandInfo = operand(Name::Write, Anything, 0).in_lane(1);
const O709: OperandInfo = operand(Name::Omod, Anything, 0).in_lane(1);
const O710: OperandInfo = operand(Name::DstRel, Anything, 0).in_lane(1);
const O711: OperandInfo = operand(Name::Clamp, Anything, 0).in_lane(1);
const O712: OperandInfo = operand(Name::Src0, Register, 121).in_lane(1);
const O713: OperandInfo = operand(Name::Src0Neg, Anything, 0).in_lane(1);
const O714: OperandInfo = operand(Name::Src0Rel, Anything, 0).in_lane(1);
const O715: OperandInfo = operand(Name::Src0Abs, Anything, 0).in_lane(1);
const O716: OperandInfo = operand(Name::Src0Sel, Anything, 0).in_lane(1);
const O717: OperandInfo = operand(Name::Src1, Register, 121).in_lane(1);
const O718: OperandInfo = operand(Name::Src1Neg, Anything, 0).in_lane(1);
const O719: OperandInfo = operand(Name::Src1Rel, Anything, 0).in_lane(1);
const O720: OperandInfo = operand(Name::Src1Abs, Anything, 0).in_lane(1);
const O721: OperandInfo = operand(Name::Src1Sel, Anything, 0).in_lane(1);
const O722: OperandInfo = operand(Name::PredSel, Anything, 118).in_lane(1);
const O723: OperandInfo = operand(Name::UpdateExecMask, Anything, 0).in_lane(2);
const O724: OperandInfo = operand(Name::UpdatePred, Anything, 0).in_lane(2);
const O725: OperandInfo = operand(Name::Write, Anything, 0).in_lane(2);
const O726: OperandInfo = operand(Name::Omod, Anything, 0).in_lane(2);
const O727: OperandInfo = operand(Name::DstRel, Anything, 0).in_lane(2);
const O728: OperandInfo = operand(Name::Clamp, Anything, 0).in_lane(2);
const O729: OperandInfo = operand(Name::Src0, Register, 122).in_lane(2);
const O730: OperandInfo = operand(Name::Src0Neg, Anything, 0).in_lane(2);
const O731: OperandInfo = operand(Name::Src0Rel, Anything, 0).in_lane(2);
const O732: OperandInfo = operand(Name::Src0Abs, Anything, 0).in_lane(2);
const O733: OperandInfo = operand(Name::Src0Sel, Anything, 0).in_lane(2);
const O734: OperandInfo = operand(Name::Src1, Register, 122).in_lane(2);
const O735: OperandInfo = operand(Name::Src1Neg, Anything, 0).in_lane(2);
const O736: OperandInfo = operand(Name::Src1Rel, Anything, 0).in_lane(2);
const O737: OperandInfo = operand(Name::Src1Abs, Anything, 0).in_lane(2);
const O738: OperandInfo = operand(Name::Src1Sel, Anything, 0).in_lane(2);
const O739: OperandInfo = operand(Name::PredSel, Anything, 118).in_lane(2);
const O740: OperandInfo = operand(Name::UpdateExecMask, Anything, 0).in_lane(3);
const O741: OperandInfo = operand(Name::UpdatePred, Anything, 0).in_lane(3);
const O742: OperandInfo = operand(Name::Write, Anything, 0).in_lane(3);
const O743: OperandInfo = operand(Name::Omod, Anything, 0).in_lane(3);
const O744: OperandInfo = operand(Name::DstRel, Anything, 0).in_lane(3);
const O745: OperandInfo = operand(Name::Clamp, Anything, 0).in_lane(3);
const O746: OperandInfo = operand(Name::Src0, Register, 123).in_lane(3);
const O747: OperandInfo = operand(Name::Src0Neg, Anything, 0).in_lane(3);
const O748: OperandInfo = operand(Name::Src0Rel, Anything, 0).in_lane(3);
const O749: OperandInfo = operand(Name::Src0Abs, Anything, 0).in_lane(3);
const O750: OperandInfo = operand(Name::Src0Sel, Anything, 0).in_lane(3);
const O751: OperandInfo = operand(Name::Src1, Register, 123).in_lane(3);
const O752: OperandInfo = operand(Name::Src1Neg, Anything, 0).in_lane(3);
const O753: OperandInfo = operand(Name::Src1Rel, Anything, 0).in_lane(3);
const O754: OperandInfo = operand(Name::Src1Abs, Anything, 0).in_lane(3);
const O755: OperandInfo = operand(Name::Src1Sel, Anything, 0).in_lane(3);
const O756: OperandInfo = operand(Name::PredSel, Anything, 118).in_lane(3);
const O757: OperandInfo = operand(Name::Literal0, Anything, 0);
const O758: OperandInfo = operand(Name::Literal1, Anything, 0);
const O759: OperandInfo = operand(Name::Unnamed, Register, 119);
const O760: OperandInfo = operand(Name::Unnamed, Register, 120);
const O761: OperandInfo = operand(Name::Unnamed, Register, 121);
const O762: OperandInfo = operand(Name::Unnamed, Register, 122);
const O763: OperandInfo = operand(Name::Unnamed, Register, 123);
const O764: OperandInfo = operand(Name::Unnamed, Register, 124);
const O765: OperandInfo = operand(Name::Unnamed, Register, 125);
const O766: OperandInfo = operand(Name::Unnamed, Register, 126);
const O767: OperandInfo = operand(Name::Unnamed, Register, 127);
const O768: OperandInfo = operand(Name::Unnamed, Register, 126).tied(0);
const O769: OperandInfo = operand(Name::Unnamed, Register, 127).tied(0);
const O770: OperandInfo = operand(Name::Addr, Anything, 117);
const O771: OperandInfo = operand(Name::Chan, Immediate, 0);
const O772: OperandInfo = operand(Name::Val, Register, 117);
const O773: OperandInfo = operand(Name::Unnamed, Register, 119).tied(0);
const O774: OperandInfo = operand(Name::Unnamed, Register, 128);
const O775: OperandInfo = operand(Name::Unnamed, Anything, 120);
const O776: OperandInfo = operand(Name::Unnamed, Anything, 120).tied(0);

pub static OPERAND_CLASSES: [Option<[u8; 4]>; 129] = [
    None,
    Some([11, 11, 11, 11]),
    Some([12, 12, 12, 12]),
    Some([29, 29, 29, 29]),
    Some([14, 14, 11, 14]),
    Some([31, 31, 34, 34]),
    Some([68, 68, 68, 68]),
    Some([20, 20, 20, 20]),
    Some([14, 14, 14, 14]),
    Some([31, 31, 32, 34]),
    Some([60, 60, 61, 63]),
    Some([60, 60, 63, 63]),
    Some([49, 49, 50, 51]),
    Some([73, 73, 74, 75]),
    Some([40, 40, 40, 40]),
    Some([42, 42, 42, 42]),
    Some([17, 17, 17, 17]),
    Some([35, 35, 35, 35]),
    Some([103, 103, 105, 105]),
    Some([14, 14, 32, 34]),
    Some([49, 49, 49, 49]),
    Some([49, 49, 48, 49]),
    Some([3, 3, 3, 3]),
    Some([64, 64, 64, 64]),
    Some([40, 20, 40, 20]),
    Some([31, 31, 31, 31]),
    Some([164, 164, 166, 166]),
    Some([110, 110, 110, 110]),
    Some([34, 34, 34, 34]),
    Some([51, 51, 51, 51]),
    Some([60, 60, 60, 60]),
    Some([63, 63, 63, 63]),
    Some([34, 34, 32, 34]),
    Some([51, 51, 50, 51]),
    Some([63, 63, 61, 63]),
    Some([75, 75, 74, 75]),
    Some([49, 49, 51, 51]),
    Some([114, 114, 116, 116]),
    Some([144, 144, 146, 146]),
    Some([124, 124, 124, 124]),
    Some([134, 134, 136, 136]),
    Some([73, 73, 75, 75]),
    Some([83, 83, 85, 85]),
    Some([93, 93, 95, 95]),
    Some([124, 124, 126, 126]),
    Some([21, 21, 21, 21]),
    Some([164, 164, 164, 164]),
    Some([39, 39, 39, 39]),
    Some([43, 43, 43, 43]),
    Some([41, 24, 41, 24]),
    Some([134, 134, 134, 134]),
    Some([144, 144, 144, 144]),
    Some([154, 154, 154, 154]),
    Some([73, 73, 73, 73]),
    Some([83, 83, 83, 83]),
    Some([93, 93, 93, 93]),
    Some([103, 103, 103, 103]),
    Some([114, 114, 114, 114]),
    Some([167, 167, 168, 167]),
    Some([64, 64, 65, 64]),
    Some([76, 76, 77, 76]),
    Some([86, 86, 87, 86]),
    Some([96, 96, 97, 96]),
    Some([106, 106, 107, 106]),
    Some([117, 117, 118, 117]),
    Some([127, 127, 128, 127]),
    Some([137, 137, 138, 137]),
    Some([147, 147, 148, 147]),
    Some([157, 157, 158, 157]),
    Some([35, 35, 37, 35]),
    Some([52, 52, 53, 52]),
    Some([163, 163, 165, 166]),
    Some([58, 58, 61, 63]),
    Some([72, 72, 74, 75]),
    Some([82, 82, 84, 85]),
    Some([92, 92, 94, 95]),
    Some([102, 102, 104, 105]),
    Some([113, 113, 115, 116]),
    Some([123, 123, 125, 126]),
    Some([133, 133, 135, 136]),
    Some([143, 143, 145, 146]),
    Some([153, 153, 155, 156]),
    Some([29, 29, 32, 34]),
    Some([48, 48, 50, 51]),
    Some([171, 171, 171, 171]),
    Some([67, 67, 67, 67]),
    Some([79, 79, 79, 79]),
    Some([89, 89, 89, 89]),
    Some([99, 99, 99, 99]),
    Some([109, 109, 109, 109]),
    Some([120, 120, 120, 120]),
    Some([130, 130, 130, 130]),
    Some([140, 140, 140, 140]),
    Some([150, 150, 150, 150]),
    Some([160, 160, 160, 160]),
    Some([55, 55, 55, 55]),
    Some([154, 154, 156, 156]),
    Some([44, 44, 44, 44]),
    Some([45, 45, 45, 45]),
    Some([24, 24, 24, 24]),
    Some([41, 41, 41, 41]),
    Some([25, 25, 25, 25]),
    Some([16, 16, 16, 16]),
    Some([6, 6, 6, 6]),
    Some([4, 4, 4, 4]),
    Some([2, 2, 2, 2]),
    Some([30, 30, 33, 33]),
    Some([22, 22, 22, 22]),
    Some([13, 13, 13, 13]),
    Some([61, 61, 61, 61]),
    Some([104, 104, 104, 104]),
    Some([32, 32, 32, 32]),
    Some([155, 155, 155, 155]),
    Some([23, 23, 23, 23]),
    Some([36, 36, 36, 36]),
    Some([15, 15, 15, 15]),
    Some([26, 26, 26, 26]),
    Some([172, 172, 172, 172]),
    Some([191, 191, 191, 191]),
    Some([198, 198, 198, 198]),
    Some([174, 174, 174, 174]),
    Some([179, 179, 179, 179]),
    Some([180, 180, 180, 180]),
    Some([178, 178, 178, 178]),
    Some([195, 195, 195, 195]),
    Some([175, 175, 175, 175]),
    Some([197, 197, 197, 197]),
    Some([199, 199, 199, 199]),
    Some([196, 196, 196, 196]),
];

pub static OPERAND_LISTS: Lists<OperandInfo, 19711, 2294> = Lists::new(&[
    &[],
    &[O0, O0],
    &[O0],
    &[O1, O2],
    &[O3, O4],
    &[O5, O6],
    &[O7, O8, O9, O10, O11, O12],
    &[O7, O13, O8, O9, O10, O11, O12],
    &[O7, O14, O9, O10, O11, O12],
    &[O7, O13, O14, O9, O10, O11, O12],
    &[O7, O9, O10, O11, O12],
    &[O7, O13, O9, O10, O11, O12],
    &[O7, O8, O9, O15, O11, O12],
    &[O7, O13, O8, O9, O15, O11, O12],
    &[O7, O14, O9, O15, O11, O12],
    &[O7, O13, O14, O9, O15, O11, O12],
    &[O7, O9, O15, O11, O12],
    &[O7, O13, O9, O15, O11, O12],
    &[O16, O8, O9, O10, O11, O12],
    &[O16, O17, O8, O9, O10, O11, O12],
    &[O16, O14, O9, O10, O11, O12],
    &[O16, O17, O14, O9, O10, O11, O12],
    &[O16, O9, O10, O11, O12],
    &[O16, O17, O9, O10, O11, O12],
    &[O16, O8, O9, O15, O11, O12],
    &[O16, O17, O8, O9, O15, O11, O12],
    &[O16, O14, O9, O15, O11, O12],
    &[O16, O17, O14, O9, O15, O11, O12],
    &[O16, O9, O15, O11, O12],
    &[O16, O17, O9, O15, O11, O12],
    &[O18, O8, O9, O10, O11, O12],
    &[O18, O19, O8, O9, O10, O11, O12],
    &[O18, O14, O9, O10, O11, O12],
    &[O18, O19, O14, O9, O10, O11, O12],
    &[O18, O9, O10, O11, O12],
    &[O18, O19, O9, O10, O11, O12],
    &[O18, O8, O9, O15, O11, O12],
    &[O18, O19, O8, O9, O15, O11, O12],
    &[O18, O14, O9, O15, O11, O12],
    &[O18, O19, O14, O9, O15, O11, O12],
    &[O18, O9, O15, O11, O12],
    &[O18, O19, O9, O15, O11, O12],
    &[O20, O8, O9, O10, O11, O12],
    &[O20, O21, O8, O9, O10, O11, O12],
    &[O20, O14, O9, O10, O11, O12],
    &[O20, O21, O14, O9, O10, O11, O12],
    &[O20, O9, O10, O11, O12],
    &[O20, O21, O9, O10, O11, O12],
    &[O20, O8, O9, O15, O11, O12],
    &[O20, O21, O8, O9, O15, O11, O12],
    &[O20, O14, O9, O15, O11, O12],
    &[O20, O21, O14, O9, O15, O11, O12],
    &[O20, O9, O15, O11, O12],
    &[O20, O21, O9, O15, O11, O12],
    &[O22, O8, O9, O10, O11, O12],
    &[O22, O23, O8, O9, O10, O11, O12],
    &[O22, O14, O9, O10, O11, O12],
    &[O22, O23, O14, O9, O10, O11, O12],
    &[O22, O9, O10, O11, O12],
    &[O22, O23, O9, O10, O11, O12],
    &[O22, O8, O9, O15, O11, O12],
    &[O22, O23, O8, O9, O15, O11, O12],
    &[O22, O14, O9, O15, O11, O12],
    &[O22, O23, O14, O9, O15, O11, O12],
    &[O22, O9, O15, O11, O12],
    &[O22, O23, O9, O15, O11, O12],
    &[O12],
    &[O16, O8, O9, O10, O11, O12, O24],
    &[O16, O14, O9, O10, O11, O12, O24],
    &[O16, O9, O10, O11, O12, O24],
    &[O25, O8, O9, O10, O11, O12, O24],
    &[O25, O14, O9, O10, O11, O12, O24],
    &[O25, O9, O10, O11, O12, O24],
    &[O25, O8, O9, O15, O11, O12, O24],
    &[O25, O14, O9, O15, O11, O12, O24],
    &[O25, O9, O15, O11, O12, O24],
    &[O16, O8, O9, O15, O11, O12, O24],
    &[O16, O14, O9, O15, O11, O12, O24],
    &[O16, O9, O15, O11, O12, O24],
    &[O8, O9, O10, O11, O12, O24],
    &[O14, O9, O10, O11, O12, O24],
    &[O9, O10, O11, O12, O24],
    &[O8, O9, O15, O11, O12, O24],
    &[O14, O9, O15, O11, O12, O24],
    &[O9, O15, O11, O12, O24],
    &[O18, O8, O9, O10, O11, O12, O24],
    &[O18, O14, O9, O10, O11, O12, O24],
    &[O18, O9, O10, O11, O12, O24],
    &[O18, O8, O9, O15, O11, O12, O24],
    &[O18, O14, O9, O15, O11, O12, O24],
    &[O18, O9, O15, O11, O12, O24],
    &[O26, O8, O9, O10, O11, O12, O24],
    &[O26, O14, O9, O10, O11, O12, O24],
    &[O26, O9, O10, O11, O12, O24],
    &[O26, O8, O9, O15, O11, O12, O24],
    &[O26, O14, O9, O15, O11, O12, O24],
    &[O26, O9, O15, O11, O12, O24],
    &[O7, O8, O9, O10, O11, O12, O24],
    &[O7, O14, O9, O10, O11, O12, O24],
    &[O7, O9, O10, O11, O12, O24],
    &[O7, O8, O9, O15, O11, O12, O24],
    &[O7, O14, O9, O15, O11, O12, O24],
    &[O7, O9, O15, O11, O12, O24],
    &[O7, O8, O9, O10, O11, O12, O24, O13],
    &[O7, O14, O9, O10, O11, O12, O24, O13],
    &[O7, O9, O10, O11, O12, O24, O13],
    &[O16, O8, O9, O10, O11, O12, O24, O17],
    &[O16, O14, O9, O10, O11, O12, O24, O17],
    &[O16, O9, O10, O11, O12, O24, O17],
    &[O16, O8, O9, O15, O11, O12, O24, O17],
    &[O16, O14, O9, O15, O11, O12, O24, O17],
    &[O16, O9, O15, O11, O12, O24, O17],
    &[O7, O8, O9, O15, O11, O12, O24, O13],
    &[O7, O14, O9, O15, O11, O12, O24, O13],
    &[O7, O9, O15, O11, O12, O24, O13],
    &[O9, O10, O11, O12, O27],
    &[O28, O8, O11, O12],
    &[O28, O29, O14, O11, O12],
    &[O30, O8, O11, O12],
    &[O30, O31, O14, O11, O12],
    &[O28, O31, O14, O11, O12],
    &[O32, O8, O11, O12],
    &[O32, O31, O14, O11, O12],
    &[O1],
    &[O1, O1],
    &[O1, O1, O1],
    &[O1, O1, O0],
    &[O33, O34, O11, O35],
    &[O33, O36, O11, O35],
    &[O32, O37, O11],
    &[O28, O33, O37, O11, O35],
    &[O38, O33, O39, O11, O35],
    &[O32, O33, O40, O11, O35],
    &[O41, O33, O42, O11, O35],
    &[O33, O11, O35],
    &[O43, O11, O35],
    &[O28, O33, O37, O11],
    &[O38, O33, O39, O11],
    &[O43, O33, O34, O11],
    &[O28, O33, O44, O37, O45, O11],
    &[O32, O33, O44, O37, O45, O11],
    &[O28, O33, O44, O37, O46, O11],
    &[O33, O37, O47, O11, O35],
    &[O33, O39, O48, O11, O35],
    &[O33, O40, O49, O11, O35],
    &[O33, O42, O50, O11, O35],
    &[O28, O33, O37, O47, O11, O35],
    &[O38, O33, O39, O48, O11, O35],
    &[O32, O33, O40, O49, O11, O35],
    &[O41, O33, O42, O50, O11, O35],
    &[O28, O51, O52],
    &[O53, O11],
    &[O11],
    &[O30, O33, O11, O35],
    &[O32, O33, O11, O35],
    &[O54, O33, O11, O35],
    &[O43, O33, O11],
    &[O28, O55, O56, O51, O52],
    &[O57, O33, O58, O59, O35],
    &[O60, O33, O58, O59, O35],
    &[O60, O33, O11, O35],
    &[O43, O33, O11, O35],
    &[O57, O33, O11, O35],
    &[O61, O33, O11, O35],
    &[O62, O33, O11, O35],
    &[O43, O33, O11, O35, O63],
    &[O64, O33, O11, O35],
    &[O33, O37, O47, O58, O59, O35],
    &[O33, O39, O48, O58, O59, O35],
    &[O33, O40, O49, O58, O59, O35],
    &[O33, O42, O50, O58, O59, O35],
    &[O34, O11, O35],
    &[O33, O65, O11, O35],
    &[O33, O66, O11, O35],
    &[O33, O67, O11, O35],
    &[O32, O33, O37, O47, O58, O59, O35],
    &[O41, O33, O39, O48, O58, O59, O35],
    &[O30, O33, O40, O49, O58, O59, O35],
    &[O68, O33, O42, O50, O58, O59, O35],
    &[O69, O0],
    &[O69, O69],
    &[O70, O71, O72, O73, O74, O75, O76, O77],
    &[O8, O7, O11, O12],
    &[O28, O8, O20, O11, O12],
    &[O38, O8, O78, O11, O12],
    &[O14, O7, O29, O11, O12],
    &[O28, O14, O20, O29, O11, O12],
    &[O8, O16, O11, O12],
    &[O32, O8, O79, O11, O12],
    &[O41, O8, O80, O11, O12],
    &[O14, O16, O29, O11, O12],
    &[O32, O14, O79, O29, O11, O12],
    &[O28, O8, O79, O11, O12],
    &[O38, O8, O80, O11, O12],
    &[O28, O14, O79, O29, O11, O12],
    &[O8, O18, O11, O12],
    &[O32, O8, O22, O11, O12],
    &[O41, O8, O81, O11, O12],
    &[O14, O18, O29, O11, O12],
    &[O32, O14, O22, O29, O11, O12],
    &[O8, O20, O11, O12],
    &[O14, O20, O29, O11, O12],
    &[O43, O8, O11, O12],
    &[O57, O8, O11, O12],
    &[O57, O31, O14, O11, O12],
    &[O61, O8, O11, O12],
    &[O61, O31, O14, O11, O12],
    &[O60, O8, O11, O12],
    &[O60, O31, O14, O11, O12],
    &[O43, O31, O14, O11, O12],
    &[O43, O8, O11, O12, O63],
    &[O43, O31, O14, O11, O12, O63],
    &[O64, O8, O11, O12],
    &[O64, O31, O14, O11, O12],
    &[O8, O11, O12],
    &[O29, O14, O11, O12],
    &[O14, O7, O31, O11, O12],
    &[O14, O82, O31, O11, O12],
    &[O8, O82, O11, O12],
    &[O14, O16, O31, O11, O12],
    &[O8, O25, O11, O12],
    &[O14, O25, O31, O11, O12],
    &[O14, O18, O31, O11, O12],
    &[O83, O83, O0],
    &[O64, O84, O85, O86, O87, O88, O89],
    &[O83, O90, O0],
    &[O91],
    &[O92],
    &[O28, O14, O20, O31, O11, O12],
    &[O38, O14, O78, O31, O11, O12],
    &[O32, O14, O79, O31, O11, O12],
    &[O41, O14, O80, O31, O11, O12],
    &[O28, O14, O79, O31, O11, O12],
    &[O38, O14, O80, O31, O11, O12],
    &[O32, O14, O22, O31, O11, O12],
    &[O41, O14, O81, O31, O11, O12],
    &[O14, O20, O31, O11, O12],
    &[O8, O79, O11, O12],
    &[O14, O79, O31, O11, O12],
    &[O93, O8, O11, O12],
    &[O93, O31, O14, O11, O12],
    &[O28, O11, O12],
    &[O28, O29, O11, O12],
    &[O54, O8, O11, O12],
    &[O54, O31, O14, O11, O12],
    &[O29, O14, O20, O11, O12],
    &[O8, O94, O11, O12],
    &[O14, O94, O31, O11, O12],
    &[O20, O11, O12],
    &[O20, O29, O11, O12],
    &[O1, O1, O1, O1, O1, O1, O1, O1, O1],
    &[O1, O1, O1, O1, O1, O1, O1, O1, O1, O1],
    &[O1, O1, O1, O1, O1, O1, O1, O1],
    &[O1, O1, O1, O1],
    &[O1, O1, O1, O1, O1],
    &[O1, O0, O0, O0],
    &[O1, O1, O0, O1, O0],
    &[O95, O6, O96],
    &[O7, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O7, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O7, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O7, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O16, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O16, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O16, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O16, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O25, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O25, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O25, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O25, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O43, O107, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O43, O107, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O43, O107, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O43, O107, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O57, O108, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O57, O108, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O57, O108, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O57, O108, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O61, O109, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O61, O109, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O61, O109, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O61, O109, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O7, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O7, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O7, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O7, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O7, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O123, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O16, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O123, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O16, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O123, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O16, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O123, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O16, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O124, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O25, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O124, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O25, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O124, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O25, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O124, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O25, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O43, O107, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O43, O107, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O43, O107, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O43, O107, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O43, O107, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O43, O107, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O43, O107, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O43, O107, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O43, O107, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O57, O108, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O125, O126, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O57, O108, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O57, O108, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O125, O126, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O57, O108, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O57, O108, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O57, O108, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O125, O126, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O57, O108, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O57, O108, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O57, O108, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O125, O126, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O57, O108, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O57, O108, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O61, O109, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O127, O128, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O61, O109, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O61, O109, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O127, O128, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O61, O109, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O61, O109, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O61, O109, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O127, O128, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O61, O109, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O61, O109, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O61, O109, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O127, O128, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O61, O109, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O61, O109, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O129, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O18, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O129, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O18, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O129, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O18, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O129, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O18, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O130, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O26, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O130, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O26, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O130, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O26, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O130, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O26, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O60, O131, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O132, O133, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O60, O131, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O60, O131, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O132, O133, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O60, O131, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O60, O131, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O132, O133, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O60, O131, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O60, O131, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O132, O133, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O60, O131, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O60, O131, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O134, O135, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O97, O98, O99, O100, O12, O101, O102, O103],
    &[O136, O137, O14, O110, O99, O111, O12, O101, O112, O113],
    &[O134, O135, O14, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O134, O135, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O97, O104, O98, O99, O100, O12, O101, O102, O103],
    &[O136, O137, O115, O110, O99, O111, O12, O101, O112, O113],
    &[O134, O135, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O116, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O134, O135, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103],
    &[O136, O137, O118, O110, O99, O111, O12, O101, O112, O113],
    &[O134, O135, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O119, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O134, O135, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103],
    &[O136, O137, O121, O110, O99, O111, O12, O101, O112, O113],
    &[O134, O135, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O134, O135, O122, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O138, O139, O104, O140, O141, O142, O102],
    &[O138, O97, O104, O105, O106, O143, O144, O145, O146, O147, O9, O102],
    &[O138, O139, O104, O140, O141, O9, O102],
    &[O138, O148, O9, O102],
    &[O138, O139, O104, O140, O141, O149, O142, O102],
    &[O138, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O9, O102],
    &[O138, O139, O104, O140, O141, O149, O9, O102],
    &[O138, O153, O9, O102],
    &[O154, O155, O156, O139, O157, O158, O159, O143, O142],
    &[O154, O155, O156, O139, O157, O158, O159, O160, O142],
    &[O138, O97, O104, O140, O141, O142, O102],
    &[O138, O97, O104, O105, O106, O143, O144, O145, O146, O9, O102],
    &[O138, O97, O104, O140, O141, O9, O102],
    &[O138, O161, O9, O102],
    &[O138, O97, O104, O140, O141, O149, O142, O102],
    &[O138, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O9, O102],
    &[O138, O97, O104, O140, O141, O149, O9, O102],
    &[O138, O162, O9, O102],
    &[O16, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O170, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O171, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O172, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O173, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O174, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O161, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O170, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O171, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O172, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O173, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O174, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O161, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O170, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O171, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O172, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O173, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O174, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O161, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O175, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O175, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O175, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O176, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O177, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O145, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O176, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O177, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O145, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O176, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O177, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O145, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O141, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O160, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O141, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O160, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O141, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O160, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O14, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O7, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O8, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O7, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O166, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O7, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O168, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O16, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O14, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O16, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O8, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O16, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O166, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O16, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O168, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O25, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O14, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O25, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O8, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O25, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O166, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O25, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O168, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O18, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O14, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O18, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O8, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O18, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O166, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O18, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O168, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O26, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O14, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O26, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O8, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O26, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O166, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O26, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O168, O110, O163, O99, O111, O12, O101, O112, O113],
    &[O7, O8, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O166, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O168, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O7, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O8, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O166, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O16, O168, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O16, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O8, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O166, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O25, O168, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O25, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O8, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O166, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O18, O168, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O18, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O8, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O166, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O26, O168, O110, O99, O111, O12, O101, O103, O112, O113],
    &[O26, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112],
    &[O7, O14, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O7, O14, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O8, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O7, O115, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O166, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O7, O118, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O168, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O7, O121, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O14, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O123, O14, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O8, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O123, O115, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O166, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O123, O118, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O168, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O123, O121, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O14, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O124, O14, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O8, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O124, O115, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O166, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O124, O118, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O168, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O124, O121, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O14, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O129, O14, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O8, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O129, O115, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O166, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O129, O118, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O168, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O129, O121, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O14, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O97, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O130, O14, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O8, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O139, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O130, O115, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O97, O104, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O166, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O167, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O130, O118, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O97, O104, O105, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O168, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O169, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O98, O99, O100, O12, O101, O102, O103, O164],
    &[O130, O121, O110, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O97, O104, O105, O106, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O98, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O170, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O171, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O175, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O172, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O173, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O141, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O160, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O174, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O161, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O166, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O168, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O170, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O171, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O175, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O172, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O173, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O141, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O160, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O174, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O161, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O167, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O169, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O171, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O175, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O173, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O141, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O160, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O161, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O8, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O139, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O176, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O177, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O145, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O145, O146, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O145, O146, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O176, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O177, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O145, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O145, O146, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O145, O146, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O145, O146, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O177, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O145, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O145, O146, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O178, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O148, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O145, O146, O147, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O178, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O148, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O145, O146, O147, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O178, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O148, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O145, O146, O147, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O178, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O148, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O145, O146, O147, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O178, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O148, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O145, O146, O147, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O148, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O145, O146, O147, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O179, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O180, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O181, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O162, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O179, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O180, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O181, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O162, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O179, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O180, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O181, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O162, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O179, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O180, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O181, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O162, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O179, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O180, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O181, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O162, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O180, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O162, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O14, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O182, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O149, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O182, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O149, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O182, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O149, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O182, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O149, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O182, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O149, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O182, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O149, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O183, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O153, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O183, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O153, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O183, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O153, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O183, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O153, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O183, O110, O163, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O153, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O153, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O143, O144, O145, O146, O147, O150, O151, O152, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O184, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O185, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O186, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O187, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O184, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O185, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O186, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O187, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O184, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O185, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O186, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O187, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O184, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O185, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O186, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O187, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O184, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O185, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O186, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O187, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O184, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O185, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O186, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O187, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O188, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O189, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O188, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O189, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O188, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O189, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O188, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O189, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O188, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O189, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O188, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O189, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O190, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O191, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O192, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O97, O104, O105, O106, O193, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O190, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O191, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O192, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O97, O104, O105, O106, O193, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O190, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O191, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O192, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O97, O104, O105, O106, O193, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O190, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O191, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O192, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O97, O104, O105, O106, O193, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O190, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O191, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O192, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O97, O104, O105, O106, O193, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O190, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O191, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O192, O98, O165, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O97, O104, O105, O106, O193, O110, O163, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O14, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O8, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O166, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O168, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O14, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O8, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O166, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O16, O168, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O14, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O8, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O166, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O25, O168, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O14, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O8, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O166, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O18, O168, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O14, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O8, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O166, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O26, O168, O110, O163, O99, O111, O12, O101, O112, O113, O164],
    &[O7, O116, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O119, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O7, O122, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O7, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O116, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O119, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O16, O122, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O16, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O116, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O119, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O25, O122, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O25, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O116, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O119, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O18, O122, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O18, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O116, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O114, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O119, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O117, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O26, O122, O110, O99, O111, O12, O101, O103, O112, O113, O164],
    &[O26, O120, O110, O99, O100, O111, O12, O101, O102, O103, O112, O164],
    &[O1, O2, O1, O0],
    &[O28, O51],
    &[O28, O55, O56, O51],
    &[O83],
    &[O1, O0],
    &[O194, O1],
    &[O1, O194, O1],
    &[O1, O0, O0, O1, O0, O0],
    &[O194, O0, O0],
    &[O0, O0, O0, O0],
    &[O0, O0, O0],
    &[O93, O14, O11, O12],
    &[O93, O195, O11, O12],
    &[O93, O11, O12],
    &[O93, O14, O195, O11, O12],
    &[O43, O14, O11, O12],
    &[O57, O14, O11, O12],
    &[O57, O195, O11, O12],
    &[O57, O11, O12],
    &[O57, O14, O195, O11, O12],
    &[O61, O14, O11, O12],
    &[O61, O195, O11, O12],
    &[O61, O11, O12],
    &[O61, O14, O195, O11, O12],
    &[O60, O14, O11, O12],
    &[O60, O195, O11, O12],
    &[O60, O11, O12],
    &[O60, O14, O195, O11, O12],
    &[O43, O195, O11, O12],
    &[O43, O11, O12],
    &[O43, O14, O195, O11, O12],
    &[O14, O11, O12],
    &[O195, O11, O12],
    &[O11, O12],
    &[O14, O195, O11, O12],
    &[O43, O14, O11, O12, O63],
    &[O43, O195, O11, O12, O63],
    &[O43, O11, O12, O63],
    &[O43, O14, O195, O11, O12, O63],
    &[O64, O195, O11, O12],
    &[O64, O11, O12],
    &[O64, O14, O195, O11, O12],
    &[O64, O14, O11, O12],
    &[O94, O14, O11, O12],
    &[O94, O195, O11, O12],
    &[O94, O11, O12],
    &[O94, O14, O195, O11, O12],
    &[O7, O14, O11, O12],
    &[O7, O195, O11, O12],
    &[O7, O11, O12],
    &[O7, O14, O195, O11, O12],
    &[O82, O195, O11, O12],
    &[O82, O11, O12],
    &[O82, O14, O195, O11, O12],
    &[O82, O14, O11, O12],
    &[O16, O14, O11, O12],
    &[O16, O195, O11, O12],
    &[O16, O11, O12],
    &[O16, O14, O195, O11, O12],
    &[O25, O14, O11, O12],
    &[O25, O195, O11, O12],
    &[O25, O11, O12],
    &[O25, O14, O195, O11, O12],
    &[O18, O14, O11, O12],
    &[O18, O195, O11, O12],
    &[O18, O11, O12],
    &[O18, O14, O195, O11, O12],
    &[O196, O197, O15, O11, O198],
    &[O95, O199, O96],
    &[O200, O1],
    &[O201, O96, O202, O203],
    &[O201, O204, O202, O203, O205, O206, O207],
    &[O201, O96, O202, O208],
    &[O201, O204, O202, O208, O205, O209, O207],
    &[O210, O0],
    &[O69, O69, O1],
    &[O69],
    &[O69, O69, O69],
    &[O28, O211, O212, O11, O213],
    &[O214, O215, O212, O11, O213],
    &[O216, O217, O212, O11, O213],
    &[O218, O219, O212, O11, O213],
    &[O220, O221, O212, O11, O213],
    &[O222, O223, O212, O11, O213],
    &[O54, O224, O212, O11, O213],
    &[O225, O226, O212, O11, O213],
    &[O227, O228, O212, O11, O213],
    &[O229, O230, O212, O11, O213],
    &[O231, O232, O212, O11, O213],
    &[O233, O234, O212, O11, O213],
    &[O235, O236, O212, O11, O213],
    &[O237, O238, O212, O11, O213],
    &[O28, O239, O212, O11],
    &[O28, O240, O212, O11],
    &[O28, O241, O212, O11],
    &[O28, O242, O212, O11],
    &[O28, O243, O212, O11],
    &[O28, O244, O212, O11],
    &[O28, O245, O212, O11],
    &[O28, O246, O212, O11],
    &[O28, O247, O212, O11],
    &[O28, O248, O212, O11],
    &[O28, O249, O212, O11],
    &[O28, O250, O212, O11],
    &[O28, O251, O212, O11],
    &[O28, O252, O212, O11],
    &[O253, O0],
    &[O253],
    &[O254, O0, O0],
    &[O69, O1],
    &[O92, O1, O1],
    &[O92, O1],
    &[O91, O83, O0],
    &[O255, O197, O15, O11],
    &[O256, O197, O15, O11],
    &[O257, O197, O15, O11],
    &[O258, O197, O15, O11],
    &[O259, O197, O15, O11],
    &[O260, O197, O15, O11],
    &[O261, O197, O15, O11],
    &[O262, O197, O15, O11],
    &[O78, O197, O15, O11],
    &[O263, O197, O15, O11],
    &[O264, O197, O15, O11],
    &[O265, O197, O15, O11],
    &[O266, O197, O15, O11],
    &[O267, O197, O15, O11],
    &[O268, O197, O15, O11],
    &[O269, O197, O15, O11],
    &[O270, O197, O15, O11],
    &[O271, O197, O15, O11],
    &[O272, O197, O15, O11],
    &[O273, O197, O15, O11],
    &[O274, O197, O15, O11],
    &[O275, O197, O15, O11],
    &[O276, O197, O15, O11],
    &[O277, O197, O15, O11],
    &[O278, O197, O15, O11],
    &[O279, O197, O15, O11],
    &[O280, O197, O15, O11],
    &[O281, O197, O15, O11],
    &[O282, O283],
    &[O284, O283],
    &[O285, O283],
    &[O286, O283],
    &[O287, O283],
    &[O288, O283],
    &[O289, O283],
    &[O290, O283],
    &[O291, O283],
    &[O83, O91, O0, O292],
    &[O293, O283],
    &[O294, O283],
    &[O295, O283],
    &[O296, O283],
    &[O297, O283],
    &[O94, O197, O15, O11],
    &[O22, O197, O15, O11],
    &[O298, O197, O15, O11],
    &[O82, O197, O15, O11],
    &[O299, O197, O15, O11],
    &[O300, O197, O15, O11],
    &[O301, O197, O15, O11],
    &[O302, O197, O15, O11],
    &[O303, O197, O15, O11],
    &[O20, O197, O15, O11],
    &[O304, O197, O15, O11],
    &[O305, O197, O15, O11],
    &[O306, O197, O15, O11],
    &[O79, O197, O15, O11],
    &[O307, O197, O15, O11],
    &[O308, O96, O202],
    &[O201, O96, O202],
    &[O309, O96, O202],
    &[O310, O309, O96, O202],
    &[O311, O1],
    &[O1, O1, O1, O0],
    &[O312, O313, O314],
    &[O312, O313],
    &[O312, O315, O316],
    &[O91, O317, O253, O253, O317],
    &[O312, O318, O319],
    &[O312, O320, O321],
    &[O199],
    &[O322, O199, O323],
    &[O92, O200, O200],
    &[O313],
    &[O322, O199],
    &[O322, O199, O314],
    &[O324, O325, O11],
    &[O324, O325, O15],
    &[O324, O325, O15, O11],
    &[O324, O326, O11],
    &[O324, O326, O15],
    &[O324, O326, O15, O11],
    &[O327, O326, O11, O12],
    &[O328, O329, O326, O11, O12],
    &[O327, O326, O15, O12],
    &[O327, O326, O15, O11, O12],
    &[O328, O329, O326, O15, O11, O12],
    &[O328, O329, O326, O15, O12],
    &[O330, O326, O11, O12],
    &[O331, O332, O326, O11, O12],
    &[O330, O326, O15, O12],
    &[O330, O326, O15, O11, O12],
    &[O331, O332, O326, O15, O11, O12],
    &[O331, O332, O326, O15, O12],
    &[O333, O326, O11, O12],
    &[O334, O335, O326, O11, O12],
    &[O333, O326, O15, O12],
    &[O333, O326, O15, O11, O12],
    &[O334, O335, O326, O15, O11, O12],
    &[O334, O335, O326, O15, O12],
    &[O6],
    &[O316],
    &[O312, O199],
    &[O322, O313, O314],
    &[O313, O314],
    &[O199, O314],
    &[O322, O313],
    &[O312, O313, O336],
    &[O322, O313, O337],
    &[O338],
    &[O327, O325, O11, O12],
    &[O328, O329, O325, O11, O12],
    &[O327, O325, O15, O12],
    &[O327, O325, O15, O11, O12],
    &[O328, O329, O325, O15, O11, O12],
    &[O328, O329, O325, O15, O12],
    &[O330, O325, O11, O12],
    &[O331, O332, O325, O11, O12],
    &[O330, O325, O15, O12],
    &[O330, O325, O15, O11, O12],
    &[O331, O332, O325, O15, O11, O12],
    &[O331, O332, O325, O15, O12],
    &[O333, O325, O11, O12],
    &[O334, O335, O325, O11, O12],
    &[O333, O325, O15, O12],
    &[O333, O325, O15, O11, O12],
    &[O334, O335, O325, O15, O11, O12],
    &[O334, O335, O325, O15, O12],
    &[O339, O325, O11, O12],
    &[O340, O325, O11, O12],
    &[O339, O325, O15, O12],
    &[O339, O325, O15, O11, O12],
    &[O340, O325, O15, O11, O12],
    &[O340, O325, O15, O12],
    &[O331, O325, O11, O12],
    &[O341, O325, O11, O12],
    &[O331, O325, O15, O12],
    &[O331, O325, O15, O11, O12],
    &[O341, O325, O15, O11, O12],
    &[O341, O325, O15, O12],
    &[O342, O325, O11, O12],
    &[O343, O325, O11, O12],
    &[O342, O325, O15, O12],
    &[O342, O325, O15, O11, O12],
    &[O343, O325, O15, O11, O12],
    &[O343, O325, O15, O12],
    &[O334, O325, O11, O12],
    &[O344, O325, O11, O12],
    &[O334, O325, O15, O12],
    &[O334, O325, O15, O11, O12],
    &[O344, O325, O15, O11, O12],
    &[O344, O325, O15, O12],
    &[O345, O325, O11, O12],
    &[O346, O325, O11, O12],
    &[O345, O325, O15, O12],
    &[O345, O325, O15, O11, O12],
    &[O346, O325, O15, O11, O12],
    &[O346, O325, O15, O12],
    &[O328, O325, O11, O12],
    &[O328, O325, O15, O12],
    &[O328, O325, O15, O11, O12],
    &[O325, O11, O15, O324],
    &[O322, O338],
    &[O347, O348],
    &[O349],
    &[O312, O316],
    &[O350, O351],
    &[O199, O323],
    &[O326, O11],
    &[O326, O15],
    &[O326, O15, O11],
    &[O312, O320, O321, O352],
    &[O312, O318, O319, O353],
    &[O312, O320, O321, O353],
    &[O312, O320, O352, O321],
    &[O322],
    &[O354, O6],
    &[O354],
    &[O328],
    &[O91, O355, O253, O0],
    &[O356, O357, O253, O0],
    &[O358, O359, O253, O0],
    &[O360, O361, O253, O0],
    &[O362, O363, O253, O0],
    &[O92, O364, O253, O0],
    &[O365, O366, O253, O0],
    &[O367, O368, O253, O0],
    &[O369, O370, O253, O0],
    &[O371, O372, O253, O0],
    &[O373, O374, O253, O0],
    &[O375, O376, O253, O0],
    &[O377, O378, O253, O0],
    &[O379, O380, O253, O0],
    &[O92, O364, O200, O0],
    &[O367, O368, O200, O0],
    &[O369, O370, O200, O0],
    &[O377, O378, O200, O0],
    &[O362, O363, O200, O0],
    &[O91, O253],
    &[O92, O200],
    &[O339, O326, O11, O12],
    &[O340, O326, O11, O12],
    &[O339, O326, O15, O12],
    &[O339, O326, O15, O11, O12],
    &[O340, O326, O15, O11, O12],
    &[O340, O326, O15, O12],
    &[O331, O326, O11, O12],
    &[O341, O326, O11, O12],
    &[O331, O326, O15, O12],
    &[O331, O326, O15, O11, O12],
    &[O341, O326, O15, O11, O12],
    &[O341, O326, O15, O12],
    &[O342, O326, O11, O12],
    &[O343, O326, O11, O12],
    &[O342, O326, O15, O12],
    &[O342, O326, O15, O11, O12],
    &[O343, O326, O15, O11, O12],
    &[O343, O326, O15, O12],
    &[O334, O326, O11, O12],
    &[O344, O326, O11, O12],
    &[O334, O326, O15, O12],
    &[O334, O326, O15, O11, O12],
    &[O344, O326, O15, O11, O12],
    &[O344, O326, O15, O12],
    &[O345, O326, O11, O12],
    &[O346, O326, O11, O12],
    &[O345, O326, O15, O12],
    &[O345, O326, O15, O11, O12],
    &[O346, O326, O15, O11, O12],
    &[O346, O326, O15, O12],
    &[O328, O326, O11, O12],
    &[O328, O326, O15, O12],
    &[O328, O326, O15, O11, O12],
    &[O331],
    &[O312, O349],
    &[O322, O381],
    &[O322, O382],
    &[O326, O11, O15, O324],
    &[O11, O15, O324],
    &[O381],
    &[O312, O382],
    &[O383, O316],
    &[O313, O384],
    &[O338, O312],
    &[O91, O317, O253, O253],
    &[O16, O116, O9, O10, O11, O385, O12, O24],
    &[O16, O14, O9, O10, O11, O385, O12, O24],
    &[O16, O9, O10, O11, O385, O12, O24],
    &[O16, O116, O9, O15, O11, O385, O12, O24],
    &[O16, O14, O9, O15, O11, O385, O12, O24],
    &[O16, O9, O15, O11, O385, O12, O24],
    &[O18, O116, O9, O10, O11, O385, O12, O24],
    &[O18, O14, O9, O10, O11, O385, O12, O24],
    &[O18, O9, O10, O11, O385, O12, O24],
    &[O18, O116, O9, O15, O11, O385, O12, O24],
    &[O18, O14, O9, O15, O11, O385, O12, O24],
    &[O18, O9, O15, O11, O385, O12, O24],
    &[O25, O116, O9, O10, O11, O385, O12, O24],
    &[O25, O14, O9, O10, O11, O385, O12, O24],
    &[O25, O9, O10, O11, O385, O12, O24],
    &[O25, O116, O9, O15, O11, O385, O12, O24],
    &[O25, O14, O9, O15, O11, O385, O12, O24],
    &[O25, O9, O15, O11, O385, O12, O24],
    &[O7, O116, O9, O10, O11, O385, O12, O24],
    &[O7, O14, O9, O10, O11, O385, O12, O24],
    &[O7, O9, O10, O11, O385, O12, O24],
    &[O7, O116, O9, O15, O11, O385, O12, O24],
    &[O7, O14, O9, O15, O11, O385, O12, O24],
    &[O7, O9, O15, O11, O385, O12, O24],
    &[O386, O387, O388, O389, O101, O12],
    &[O386, O387, O101, O12],
    &[O29, O11, O12],
    &[O38, O390],
    &[O28, O390],
    &[O38, O4],
    &[O28, O391, O392, O393],
    &[O28, O394, O71, O395, O396, O397, O398, O399, O400],
    &[O28, O394, O71, O72, O397, O398, O399, O400],
    &[O28, O391, O72],
    &[O28, O401, O391, O392, O402, O86],
    &[O28, O401, O394, O71, O395, O402, O86, O397, O398, O399, O400],
    &[O28, O84, O4, O403, O395, O86, O404, O405, O406, O407],
    &[O28, O401, O391, O392, O86],
    &[O28, O401, O394, O71, O395, O86, O397, O398, O399, O400],
    &[O28, O394, O84, O71, O403, O72, O397, O398, O399, O400],
    &[O28, O408, O72],
    &[O28, O84, O408, O403, O409, O86, O87],
    &[O28, O394, O84, O71, O403, O410, O86, O87, O397, O398, O399, O400],
    &[O411, O412, O84, O413, O403, O414, O397, O398, O399, O400],
    &[O411, O415, O414],
    &[O28, O84, O416, O403, O410, O86, O87, O404, O405, O406, O407],
    &[O417, O418, O84, O419, O403, O420, O397, O398, O399, O400],
    &[O417, O421, O420],
    &[O64, O84, O422, O403, O423, O86, O87, O88],
    &[O64, O424, O84, O425, O403, O426, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O85, O72],
    &[O28, O84, O85, O403, O427, O86, O87],
    &[O28, O394, O84, O71, O403, O428, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O429, O403, O428, O86, O87, O404, O405, O406, O407],
    &[O32, O84, O430, O403, O431, O86, O87],
    &[O32, O432, O84, O433, O403, O434, O86, O87, O397, O398, O399, O400],
    &[O32, O432, O84, O433, O403, O435, O397, O398, O399, O400],
    &[O32, O430, O435],
    &[O28, O84, O436, O403, O437, O86, O88],
    &[O28, O394, O71, O438, O86, O88, O397, O398, O399, O400],
    &[O28, O394, O84, O71, O403, O438, O86, O88, O397, O398, O399, O400],
    &[O64, O84, O439, O403, O440, O86, O88],
    &[O64, O424, O84, O425, O403, O441, O86, O88, O397, O398, O399, O400],
    &[O28, O391, O392, O86],
    &[O28, O394, O71, O395, O86, O397, O398, O399, O400],
    &[O28, O391, O392, O393, O86],
    &[O28, O394, O71, O395, O396, O86, O397, O398, O399, O400],
    &[O28, O436, O72],
    &[O28, O436, O437, O86],
    &[O28, O394, O71, O438, O86, O397, O398, O399, O400],
    &[O28, O84, O442, O403, O438, O86, O404, O405, O406, O407],
    &[O194, O443, O443],
    &[O32, O432, O433, O435, O397, O398, O399, O400],
    &[O32, O444, O435],
    &[O32, O444, O445, O86],
    &[O32, O432, O433, O446, O86, O397, O398, O399, O400],
    &[O28, O84, O391, O403, O392, O447, O448, O86, O88],
    &[O28, O394, O84, O71, O403, O395, O447, O449, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O391, O403, O392, O447, O393, O86, O88],
    &[O28, O394, O71, O395, O396, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O391, O403, O392, O447, O450, O86, O88],
    &[O28, O394, O84, O71, O403, O395, O447, O451, O86, O88, O397, O398, O399, O400],
    &[O28, O436, O437],
    &[O28, O394, O71, O438, O397, O398, O399, O400],
    &[O64, O84, O439, O403, O440, O88],
    &[O64, O424, O84, O425, O403, O441, O88, O397, O398, O399, O400],
    &[O28, O391, O392],
    &[O28, O394, O71, O395, O397, O398, O399, O400],
    &[O32, O391, O445],
    &[O32, O432, O71, O446, O397, O398, O399, O400],
    &[O32, O444, O392],
    &[O32, O432, O433, O395, O397, O398, O399, O400],
    &[O28, O84, O391, O403, O392, O447, O393, O88],
    &[O28, O394, O84, O71, O403, O395, O447, O396, O88, O397, O398, O399, O400],
    &[O28, O394, O71, O397, O398, O399, O400],
    &[O28, O391],
    &[O28, O84, O4, O86, O404, O405, O406],
    &[O28, O84, O436, O403, O437, O447, O448, O452, O88],
    &[O28, O394, O84, O71, O403, O438, O447, O449, O452, O88, O397, O398, O399, O400],
    &[O64, O84, O439, O403, O440, O447, O450, O452, O88],
    &[O64, O424, O84, O425, O403, O441, O447, O451, O452, O88, O397, O398, O399, O400],
    &[O28, O391, O392, O393, O452],
    &[O28, O394, O71, O395, O396, O452, O397, O398, O399, O400],
    &[O28, O394, O84, O71, O397, O398, O399, O400],
    &[O28, O408],
    &[O28, O84, O408, O86, O87],
    &[O28, O394, O84, O71, O86, O87, O397, O398, O399, O400],
    &[O411, O412, O84, O413, O397, O398, O399, O400],
    &[O411, O415],
    &[O28, O84, O416, O86, O87, O404, O405, O406],
    &[O417, O418, O84, O419, O397, O398, O399, O400],
    &[O417, O421],
    &[O64, O84, O422, O86, O87, O88],
    &[O64, O424, O84, O425, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O85],
    &[O28, O84, O85, O86, O87],
    &[O28, O84, O429, O86, O87, O404, O405, O406],
    &[O32, O432, O84, O433, O397, O398, O399, O400],
    &[O32, O430],
    &[O32, O84, O430, O86, O87],
    &[O32, O432, O84, O433, O86, O87, O397, O398, O399, O400],
    &[O85, O72],
    &[O84, O71, O403, O72, O397, O398, O399, O400],
    &[O401, O84, O85, O403, O427, O86],
    &[O401, O84, O71, O403, O428, O86, O397, O398, O399, O400],
    &[O84, O85, O403, O427, O86],
    &[O84, O71, O403, O428, O86, O397, O398, O399, O400],
    &[O84, O429, O403, O428, O406, O407],
    &[O401, O84, O429, O403, O428, O86, O406, O407],
    &[O430, O435],
    &[O401, O84, O430, O403, O431, O86],
    &[O84, O430, O403, O431, O86],
    &[O408, O72],
    &[O84, O71, O72, O397, O398, O399, O400],
    &[O401, O84, O408, O392],
    &[O401, O84, O71, O395, O397, O398, O399, O400],
    &[O415, O414],
    &[O84, O413, O403, O414, O397, O398, O399, O400],
    &[O401, O84, O408, O403, O409],
    &[O401, O84, O71, O403, O410, O397, O398, O399, O400],
    &[O84, O408, O403, O409],
    &[O84, O71, O403, O410, O397, O398, O399, O400],
    &[O84, O416, O403, O410, O406, O407],
    &[O401, O84, O416, O403, O410, O86, O406, O407],
    &[O84, O408, O403, O392],
    &[O84, O71, O403, O395, O397, O398, O399, O400],
    &[O421, O420],
    &[O84, O419, O403, O420, O397, O398, O399, O400],
    &[O401, O84, O422, O403, O423, O88],
    &[O401, O84, O425, O403, O426, O88, O397, O398, O399, O400],
    &[O84, O422, O403, O423, O88],
    &[O84, O425, O403, O426, O88, O397, O398, O399, O400],
    &[O401, O84, O85, O392],
    &[O84, O85, O403, O392],
    &[O430, O72],
    &[O401, O84, O430, O392],
    &[O84, O430, O403, O392],
    &[O401, O84, O408, O403, O409, O86],
    &[O401, O84, O71, O403, O410, O86, O397, O398, O399, O400],
    &[O84, O408, O403, O409, O86],
    &[O84, O71, O403, O410, O86, O397, O398, O399, O400],
    &[O401, O84, O422, O403, O423, O86, O88],
    &[O401, O84, O425, O403, O426, O86, O88, O397, O398, O399, O400],
    &[O84, O422, O403, O423, O86, O88],
    &[O84, O425, O403, O426, O86, O88, O397, O398, O399, O400],
    &[O436, O72],
    &[O71, O72, O397, O398, O399, O400],
    &[O401, O436, O437],
    &[O401, O71, O438, O397, O398, O399, O400],
    &[O453, O414],
    &[O413, O414, O397, O398, O399, O400],
    &[O436, O437],
    &[O71, O438, O397, O398, O399, O400],
    &[O84, O442, O403, O438, O406, O407],
    &[O401, O84, O442, O403, O438, O86, O406, O407],
    &[O454, O420],
    &[O401, O84, O439, O403, O440, O88],
    &[O401, O84, O425, O403, O441, O88, O397, O398, O399, O400],
    &[O84, O439, O403, O440, O88],
    &[O84, O425, O403, O441, O88, O397, O398, O399, O400],
    &[O391, O72],
    &[O401, O391, O392],
    &[O401, O71, O395, O397, O398, O399, O400],
    &[O391, O392],
    &[O71, O395, O397, O398, O399, O400],
    &[O84, O4, O403, O395, O406, O407],
    &[O401, O84, O4, O403, O395, O86, O406, O407],
    &[O444, O435],
    &[O401, O444, O445],
    &[O444, O445],
    &[O28, O84, O436, O403, O437, O402],
    &[O28, O394, O84, O71, O403, O438, O402, O397, O398, O399, O400],
    &[O28, O84, O429, O403, O428, O86, O404, O405, O406, O407],
    &[O64, O84, O439, O403, O440, O402, O88],
    &[O64, O424, O84, O425, O403, O441, O402, O88, O397, O398, O399, O400],
    &[O28, O84, O391, O403, O392, O402],
    &[O28, O394, O84, O71, O403, O395, O402, O397, O398, O399, O400],
    &[O222, O444, O445, O455],
    &[O28, O456],
    &[O28, O84, O456],
    &[O411, O457],
    &[O417, O458],
    &[O64, O84, O459, O88],
    &[O64, O424, O84, O425, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O427, O447, O460, O86, O87],
    &[O28, O394, O84, O71, O403, O428, O447, O461, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O391, O462, O88],
    &[O28, O394, O84, O71, O462, O88, O397, O398, O399, O400],
    &[O411, O412, O84, O71, O397, O398, O399, O400],
    &[O411, O391],
    &[O28, O84, O4, O86, O87, O404, O405, O406],
    &[O417, O418, O84, O71, O397, O398, O399, O400],
    &[O417, O391],
    &[O64, O84, O391, O462, O88],
    &[O64, O424, O84, O71, O462, O88, O397, O398, O399, O400],
    &[O411, O85],
    &[O417, O85],
    &[O64, O84, O85, O86, O87, O88],
    &[O64, O424, O84, O71, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O436],
    &[O28, O436, O86, O87],
    &[O28, O394, O71, O86, O87, O397, O398, O399, O400],
    &[O411, O412, O413, O397, O398, O399, O400],
    &[O411, O453],
    &[O28, O84, O442, O86, O87, O404, O405, O406],
    &[O417, O454],
    &[O64, O84, O439, O86, O87, O88],
    &[O28, O84, O456, O86, O87],
    &[O28, O394, O84, O413, O397, O398, O399, O400],
    &[O28, O457],
    &[O28, O84, O456, O88],
    &[O28, O394, O84, O71, O88, O397, O398, O399, O400],
    &[O28, O394, O84, O419, O397, O398, O399, O400],
    &[O28, O458],
    &[O28, O84, O459, O88],
    &[O28, O394, O84, O425, O88, O397, O398, O399, O400],
    &[O28, O84, O459, O86, O87, O88],
    &[O28, O394, O84, O425, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O391, O462],
    &[O28, O394, O71, O462, O397, O398, O399, O400],
    &[O28, O391, O86, O87],
    &[O28, O84, O4, O86, O87, O406],
    &[O28, O415],
    &[O28, O421],
    &[O28, O84, O422, O86, O87, O88],
    &[O28, O394, O84, O433, O397, O398, O399, O400],
    &[O28, O430],
    &[O28, O84, O430, O86, O87],
    &[O28, O394, O84, O433, O86, O87, O397, O398, O399, O400],
    &[O28, O391, O86, O462],
    &[O28, O394, O71, O86, O462, O397, O398, O399, O400],
    &[O32, O432, O84, O71, O397, O398, O399, O400],
    &[O32, O85],
    &[O32, O84, O85, O86, O87],
    &[O32, O432, O84, O71, O86, O87, O397, O398, O399, O400],
    &[O32, O432, O71, O397, O398, O399, O400],
    &[O32, O391],
    &[O32, O391, O86, O87],
    &[O32, O432, O71, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O85, O86],
    &[O28, O394, O84, O71, O86, O397, O398, O399, O400],
    &[O28, O84, O429, O86, O404, O405, O406],
    &[O28, O84, O416, O86, O404, O405, O406],
    &[O28, O394, O413, O397, O398, O399, O400],
    &[O28, O453],
    &[O28, O84, O442, O86, O404, O405, O406],
    &[O28, O454],
    &[O28, O84, O439, O88],
    &[O28, O84, O85, O403, O392, O86],
    &[O28, O84, O408, O403, O409, O86, O88],
    &[O28, O394, O84, O71, O403, O410, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O422, O403, O423, O86, O88],
    &[O28, O394, O84, O425, O403, O426, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O427, O86],
    &[O28, O394, O84, O71, O403, O428, O86, O397, O398, O399, O400],
    &[O28, O84, O463, O86, O88],
    &[O28, O394, O84, O71, O86, O88, O397, O398, O399, O400],
    &[O64, O84, O463, O86, O88],
    &[O64, O424, O84, O71, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O427, O464, O88],
    &[O28, O465, O84, O71, O403, O428, O464, O88, O397, O398, O399, O400],
    &[O64, O84, O85, O403, O427, O466, O88],
    &[O64, O467, O84, O71, O403, O428, O466, O88, O397, O398, O399, O400],
    &[O28, O84, O436, O88],
    &[O32, O415],
    &[O32, O84, O408, O88],
    &[O32, O432, O84, O71, O88, O397, O398, O399, O400],
    &[O32, O84, O4, O86, O87, O406],
    &[O32, O421],
    &[O32, O84, O422, O88],
    &[O32, O432, O84, O425, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O427, O86, O464, O88],
    &[O28, O465, O84, O71, O403, O428, O86, O464, O88, O397, O398, O399, O400],
    &[O64, O84, O85, O403, O427, O86, O466, O88],
    &[O64, O467, O84, O71, O403, O428, O86, O466, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O392, O447, O393, O86],
    &[O28, O394, O84, O71, O403, O395, O447, O396, O86, O397, O398, O399, O400],
    &[O468, O469, O470, O460],
    &[O28, O84, O391, O403, O427, O464, O88],
    &[O28, O84, O391, O403, O427, O88],
    &[O471, O472, O427],
    &[O471, O469, O427],
    &[O473, O474, O427],
    &[O475, O469, O427],
    &[O476, O474, O427],
    &[O477, O478, O427],
    &[O477, O472, O427],
    &[O479, O478, O427],
    &[O479, O472, O427],
    &[O28, O84, O463, O403, O427, O464, O88],
    &[O28, O84, O85, O403, O427, O447, O460, O464, O88],
    &[O32, O84, O391, O403, O427, O88],
    &[O32, O432, O84, O71, O403, O428, O88, O397, O398, O399, O400],
    &[O28, O84, O463, O403, O427, O447, O480, O88],
    &[O28, O84, O456, O403, O392, O447, O460, O464, O88],
    &[O28, O84, O408, O403, O392, O447, O460, O464, O88],
    &[O28, O84, O85, O403, O392, O447, O460, O464, O88],
    &[O471, O472, O392, O460],
    &[O471, O469, O392, O460],
    &[O475, O469, O392, O460],
    &[O475, O481, O392, O460],
    &[O477, O478, O392, O460],
    &[O477, O472, O392, O460],
    &[O479, O478, O392, O460],
    &[O479, O472, O392, O460],
    &[O479, O84, O463, O403, O392, O447, O460, O482, O88],
    &[O479, O84, O433, O403, O392, O447, O460, O482, O88],
    &[O483, O484, O392, O485],
    &[O473, O484, O392, O485],
    &[O486, O433, O392, O485],
    &[O30, O71, O392, O485],
    &[O483, O433, O392, O485],
    &[O487, O71, O392, O485],
    &[O28, O84, O85, O403, O392, O464, O88],
    &[O28, O84, O408, O403, O392, O464, O462, O88],
    &[O28, O465, O84, O71, O403, O395, O464, O462, O88, O397, O398, O399, O400],
    &[O28, O84, O422, O403, O392, O464, O462, O88],
    &[O28, O465, O84, O425, O403, O395, O464, O462, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O392, O447, O480, O88],
    &[O28, O465, O84, O71, O403, O395, O447, O488, O88, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O392, O464, O462],
    &[O28, O465, O84, O71, O403, O395, O464, O462, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O392, O86, O464, O462],
    &[O28, O465, O84, O71, O403, O395, O86, O464, O462, O397, O398, O399, O400],
    &[O28, O84, O85, O403, O427, O447, O393, O86, O87],
    &[O28, O394, O84, O71, O403, O428, O447, O396, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O408, O403, O409, O447, O489, O86, O87],
    &[O28, O394, O84, O71, O403, O410, O447, O490, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O408, O403, O409, O447, O489, O86, O87, O88],
    &[O28, O394, O84, O71, O403, O410, O447, O490, O86, O87, O88, O397, O398, O399, O400],
    &[O64, O84, O422, O403, O423, O447, O491, O86, O87, O88],
    &[O64, O424, O84, O425, O403, O426, O447, O492, O86, O87, O88, O397, O398, O399, O400],
    &[O32, O84, O430, O403, O431, O447, O493, O86, O87],
    &[O32, O432, O84, O433, O403, O434, O447, O494, O86, O87, O397, O398, O399, O400],
    &[O28, O401, O84, O85, O403, O427, O447, O460, O86, O87],
    &[O32, O401, O84, O430, O403, O431, O447, O493, O86, O87],
    &[O32, O401, O432, O84, O433, O403, O434, O447, O494, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O71, O403, O72, O480, O397, O398, O399, O400],
    &[O28, O463, O72, O480],
    &[O28, O84, O463, O403, O495, O447, O480, O86, O87],
    &[O28, O465, O84, O71, O403, O496, O447, O480, O86, O87, O397, O398, O399, O400],
    &[O28, O391, O72, O480],
    &[O28, O84, O391, O403, O392, O447, O480, O86],
    &[O28, O84, O463, O403, O495, O447, O497, O88],
    &[O28, O394, O84, O71, O403, O496, O447, O498, O88, O397, O398, O399, O400],
    &[O64, O84, O463, O403, O495, O447, O499, O88],
    &[O64, O424, O84, O71, O403, O496, O447, O500, O88, O397, O398, O399, O400],
    &[O28, O84, O463, O403, O495, O447, O489, O88],
    &[O28, O394, O84, O71, O403, O496, O447, O490, O88, O397, O398, O399, O400],
    &[O64, O84, O463, O403, O495, O447, O491, O88],
    &[O64, O424, O84, O71, O403, O496, O447, O492, O88, O397, O398, O399, O400],
    &[O28, O84, O463, O403, O495, O447, O460, O86, O88, O501, O502, O503],
    &[O28, O394, O84, O71, O403, O496, O447, O461, O86, O88, O501, O502, O503, O397, O398, O399, O400],
    &[O28, O84, O463, O403, O495, O447, O393, O86, O88, O501, O502, O503],
    &[O28, O391, O392, O447, O460, O502, O503],
    &[O28, O394, O84, O71, O403, O395, O447, O461, O502, O503, O397, O398, O399, O400],
    &[O28, O84, O391, O403, O392, O447, O393, O86, O502, O503],
    &[O28, O408, O72, O352],
    &[O411, O415, O414, O352],
    &[O417, O421, O420, O352],
    &[O28, O85, O72, O352],
    &[O32, O430, O435, O352],
    &[O28, O408, O72, O480],
    &[O28, O84, O408, O403, O409, O447, O480, O86, O87],
    &[O28, O465, O84, O71, O403, O410, O447, O480, O86, O87, O397, O398, O399, O400],
    &[O411, O84, O413, O403, O414, O504, O397, O398, O399, O400],
    &[O411, O415, O414, O504],
    &[O28, O84, O416, O403, O410, O480, O86, O87, O404, O405, O406, O407],
    &[O417, O84, O419, O403, O420, O505, O397, O398, O399, O400],
    &[O417, O421, O420, O505],
    &[O64, O84, O422, O403, O423, O447, O506, O86, O87, O88],
    &[O64, O467, O84, O425, O403, O426, O447, O480, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O85, O72, O480],
    &[O28, O84, O85, O403, O427, O447, O480, O86, O87],
    &[O28, O465, O84, O71, O403, O428, O447, O480, O86, O87, O397, O398, O399, O400],
    &[O28, O84, O429, O403, O428, O480, O86, O87, O404, O405, O406, O407],
    &[O32, O84, O433, O403, O435, O507, O397, O398, O399, O400],
    &[O32, O430, O435, O507],
    &[O32, O84, O430, O403, O431, O447, O507, O86, O87],
    &[O32, O508, O84, O433, O403, O434, O447, O480, O86, O87, O397, O398, O399, O400],
    &[O28, O408, O352, O72],
    &[O411, O415, O352, O414],
    &[O417, O421, O352, O420],
    &[O28, O85, O352, O72],
    &[O32, O430, O352, O509],
    &[O28, O84, O510, O403, O511, O447, O498, O86, O464, O88, O501],
    &[O28, O465, O84, O71, O403, O72, O447, O498, O86, O464, O88, O501, O397, O398, O399, O400],
    &[O28, O84, O416, O403, O410, O447, O490, O86, O464, O88, O501],
    &[O28, O465, O84, O71, O403, O72, O447, O490, O86, O464, O88, O501, O397, O398, O399, O400],
    &[O64, O84, O416, O403, O410, O447, O490, O86, O88, O501],
    &[O64, O424, O84, O71, O403, O72, O447, O490, O86, O88, O501, O397, O398, O399, O400],
    &[O28, O84, O416, O403, O410, O447, O490, O86, O88, O501],
    &[O28, O84, O510, O403, O511, O447, O498, O86, O88, O501],
    &[O28, O465, O84, O71, O403, O72, O447, O498, O86, O88, O501, O397, O398, O399, O400],
    &[O28, O465, O84, O71, O403, O72, O447, O490, O86, O88, O501, O397, O398, O399, O400],
    &[O83, O83, O253, O0],
    &[O83, O512, O253, O0],
    &[O83, O513, O253, O0],
    &[O83, O514, O253, O0],
    &[O83, O515, O253, O0],
    &[O83, O90, O253, O0],
    &[O83, O516, O253, O0],
    &[O83, O517, O253, O0],
    &[O83, O518, O253, O0],
    &[O83, O519, O253, O0],
    &[O83, O520, O253, O0],
    &[O83, O521, O253, O0],
    &[O83, O522, O253, O0],
    &[O83, O523, O253, O0],
    &[O83, O292, O254, O253, O0],
    &[O512, O524, O254, O253, O0],
    &[O513, O525, O254, O253, O0],
    &[O514, O526, O254, O253, O0],
    &[O515, O527, O254, O253, O0],
    &[O90, O528, O254, O253, O0],
    &[O516, O529, O254, O253, O0],
    &[O517, O530, O254, O253, O0],
    &[O518, O531, O254, O253, O0],
    &[O519, O532, O254, O253, O0],
    &[O520, O533, O254, O253, O0],
    &[O521, O534, O254, O253, O0],
    &[O522, O535, O254, O253, O0],
    &[O523, O536, O254, O253, O0],
    &[O83, O292, O254, O0],
    &[O512, O524, O254, O0],
    &[O513, O525, O254, O0],
    &[O514, O526, O254, O0],
    &[O515, O527, O254, O0],
    &[O90, O528, O254, O0],
    &[O516, O529, O254, O0],
    &[O517, O530, O254, O0],
    &[O518, O531, O254, O0],
    &[O519, O532, O254, O0],
    &[O520, O533, O254, O0],
    &[O521, O534, O254, O0],
    &[O522, O535, O254, O0],
    &[O523, O536, O254, O0],
    &[O83, O0, O0, O0],
    &[O28, O382, O55, O56, O86, O87],
    &[O28, O84, O71, O403, O72, O447, O73, O86, O88, O537],
    &[O28, O84, O425, O403, O72, O447, O538, O86, O88, O537],
    &[O28, O84, O71, O403, O72, O447, O73, O86, O537],
    &[O28, O84, O71, O55, O56, O539, O86, O87],
    &[O28, O84, O71, O55, O56, O447, O73, O539, O86, O87],
    &[O83, O83, O0, O0],
    &[O540, O83, O0, O0],
    &[O28, O84, O71, O55, O56, O86, O87],
    &[O28, O84, O71, O55, O56, O447, O73, O539, O86],
    &[O64, O84, O425, O403, O72, O447, O73, O86, O88, O537],
    &[O28, O84, O71, O55, O56, O447, O73, O539, O86, O88],
    &[O83, O292, O83, O0, O0],
    &[O28, O84, O85, O403, O392, O86, O87],
    &[O28, O394, O84, O71, O403, O395, O86, O87, O397, O398, O399, O400],
    &[O32, O84, O430, O403, O392, O86, O87],
    &[O32, O432, O84, O433, O403, O395, O86, O87, O397, O398, O399, O400],
    &[O32, O432, O71, O435, O397, O398, O399, O400],
    &[O32, O391, O435],
    &[O32, O444, O392, O541],
    &[O32, O432, O433, O395, O542, O397, O398, O399, O400],
    &[O28, O436, O437, O448, O86],
    &[O28, O394, O71, O438, O449, O86, O397, O398, O399, O400],
    &[O28, O84, O436, O403, O437, O447, O448, O86, O88],
    &[O28, O394, O71, O438, O449, O86, O88, O397, O398, O399, O400],
    &[O28, O394, O84, O71, O403, O438, O447, O449, O86, O88, O397, O398, O399, O400],
    &[O64, O84, O439, O403, O440, O447, O450, O86, O88],
    &[O64, O424, O84, O425, O403, O441, O447, O451, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O436, O403, O437, O447, O393, O86, O88],
    &[O28, O394, O71, O438, O396, O86, O88, O397, O398, O399, O400],
    &[O28, O394, O84, O71, O403, O438, O447, O396, O86, O88, O397, O398, O399, O400],
    &[O28, O84, O439, O403, O440, O447, O393, O86, O88],
    &[O28, O394, O84, O425, O403, O441, O447, O396, O86, O88, O397, O398, O399, O400],
    &[O32, O401, O391, O392, O541, O86],
    &[O32, O401, O432, O71, O395, O542, O86, O397, O398, O399, O400],
    &[O477, O401, O391, O392, O541, O86],
    &[O32, O391, O392, O541, O86],
    &[O32, O432, O71, O395, O542, O86, O397, O398, O399, O400],
    &[O28, O84, O408, O403, O409, O86, O87, O88],
    &[O28, O394, O84, O71, O403, O410, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O84, O456, O403, O543, O86, O87],
    &[O28, O394, O84, O71, O403, O511, O86, O87, O397, O398, O399, O400],
    &[O32, O444, O445],
    &[O32, O432, O433, O446, O397, O398, O399, O400],
    &[O544, O545, O546, O547, O548, O549],
    &[O30, O545, O546, O550, O548, O549],
    &[O544, O545, O551, O547, O548, O549],
    &[O30, O545, O551, O550, O548, O549],
    &[O544, O545, O552, O547, O548, O549],
    &[O30, O545, O552, O550, O548, O549],
    &[O544, O553, O546, O547, O548, O549],
    &[O30, O553, O546, O550, O548, O549],
    &[O544, O553, O551, O547, O548, O549],
    &[O30, O553, O551, O550, O548, O549],
    &[O544, O553, O552, O547, O548, O549],
    &[O30, O553, O552, O550, O548, O549],
    &[O544, O554, O546, O547, O548, O549],
    &[O30, O554, O546, O550, O548, O549],
    &[O544, O554, O551, O547, O548, O549],
    &[O30, O554, O551, O550, O548, O549],
    &[O544, O554, O552, O547, O548, O549],
    &[O30, O554, O552, O550, O548, O549],
    &[O544, O555, O556, O557, O548, O558, O549],
    &[O30, O555, O556, O559, O548, O558, O549],
    &[O560, O561, O562, O563, O548, O558, O549],
    &[O564, O561, O562, O565, O548, O558, O549],
    &[O566, O561, O562, O567, O548, O558, O549],
    &[O473, O561, O562, O568, O548, O558, O549],
    &[O560, O561, O562, O569, O548, O558, O549],
    &[O564, O561, O562, O570, O548, O558, O549],
    &[O566, O561, O562, O571, O548, O558, O549],
    &[O473, O561, O562, O572, O548, O558, O549],
    &[O544, O545, O546, O547, O548, O558, O549],
    &[O30, O545, O546, O550, O548, O558, O549],
    &[O560, O555, O556, O569, O548, O558, O549],
    &[O564, O555, O556, O570, O548, O558, O549],
    &[O566, O555, O556, O571, O548, O558, O549],
    &[O473, O555, O556, O572, O548, O558, O549],
    &[O544, O561, O562, O547, O548, O558, O549],
    &[O30, O561, O562, O550, O548, O558, O549],
    &[O544, O561, O562, O557, O548, O558, O549],
    &[O30, O561, O562, O559, O548, O558, O549],
    &[O560, O545, O546, O563, O548, O558, O549],
    &[O564, O545, O546, O565, O548, O558, O549],
    &[O566, O545, O546, O567, O548, O558, O549],
    &[O473, O545, O546, O568, O548, O558, O549],
    &[O573, O561, O562, O574, O548, O558, O549],
    &[O575, O561, O562, O576, O548, O558, O549],
    &[O93, O561, O562, O577, O548, O558, O549],
    &[O476, O561, O562, O578, O548, O558, O549],
    &[O573, O561, O562, O579, O548, O558, O549],
    &[O575, O561, O562, O580, O548, O558, O549],
    &[O93, O561, O562, O581, O548, O558, O549],
    &[O476, O561, O562, O582, O548, O558, O549],
    &[O573, O555, O556, O579, O548, O558, O549],
    &[O575, O555, O556, O580, O548, O558, O549],
    &[O93, O555, O556, O581, O548, O558, O549],
    &[O476, O555, O556, O582, O548, O558, O549],
    &[O560, O545, O546, O563, O548, O549],
    &[O564, O545, O546, O565, O548, O549],
    &[O566, O545, O546, O567, O548, O549],
    &[O473, O545, O546, O568, O548, O549],
    &[O560, O545, O551, O563, O548, O549],
    &[O564, O545, O551, O565, O548, O549],
    &[O566, O545, O551, O567, O548, O549],
    &[O473, O545, O551, O568, O548, O549],
    &[O560, O545, O552, O563, O548, O549],
    &[O564, O545, O552, O565, O548, O549],
    &[O566, O545, O552, O567, O548, O549],
    &[O473, O545, O552, O568, O548, O549],
    &[O560, O553, O546, O563, O548, O549],
    &[O564, O553, O546, O565, O548, O549],
    &[O566, O553, O546, O567, O548, O549],
    &[O473, O553, O546, O568, O548, O549],
    &[O560, O553, O551, O563, O548, O549],
    &[O564, O553, O551, O565, O548, O549],
    &[O566, O553, O551, O567, O548, O549],
    &[O473, O553, O551, O568, O548, O549],
    &[O560, O553, O552, O563, O548, O549],
    &[O564, O553, O552, O565, O548, O549],
    &[O566, O553, O552, O567, O548, O549],
    &[O473, O553, O552, O568, O548, O549],
    &[O560, O554, O546, O563, O548, O549],
    &[O564, O554, O546, O565, O548, O549],
    &[O566, O554, O546, O567, O548, O549],
    &[O473, O554, O546, O568, O548, O549],
    &[O560, O554, O551, O563, O548, O549],
    &[O564, O554, O551, O565, O548, O549],
    &[O566, O554, O551, O567, O548, O549],
    &[O473, O554, O551, O568, O548, O549],
    &[O560, O554, O552, O563, O548, O549],
    &[O564, O554, O552, O565, O548, O549],
    &[O566, O554, O552, O567, O548, O549],
    &[O473, O554, O552, O568, O548, O549],
    &[O583, O555, O556, O584, O548, O558, O549],
    &[O585, O555, O556, O586, O548, O558, O549],
    &[O487, O555, O556, O587, O548, O558, O549],
    &[O483, O555, O556, O588, O548, O558, O549],
    &[O589, O555, O556, O590, O548, O558, O549],
    &[O32, O555, O556, O591, O548, O558, O549],
    &[O560, O545, O546, O569, O548, O558, O549],
    &[O564, O545, O546, O570, O548, O558, O549],
    &[O566, O545, O546, O571, O548, O558, O549],
    &[O473, O545, O546, O572, O548, O558, O549],
    &[O84, O391, O403, O392, O88, O501],
    &[O544, O545, O546, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O545, O546, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O545, O551, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O545, O551, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O545, O552, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O545, O552, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O553, O546, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O553, O546, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O553, O551, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O553, O551, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O553, O552, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O553, O552, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O554, O546, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O554, O546, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O554, O551, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O554, O551, O550, O548, O549, O592, O593, O84, O403],
    &[O544, O554, O552, O547, O548, O549, O592, O593, O84, O403],
    &[O30, O554, O552, O550, O548, O549, O592, O593, O84, O403],
    &[O564, O545, O546, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O545, O546, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O545, O546, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O545, O546, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O545, O551, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O545, O551, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O545, O551, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O545, O551, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O545, O552, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O545, O552, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O545, O552, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O545, O552, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O553, O546, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O553, O546, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O553, O546, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O553, O546, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O553, O551, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O553, O551, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O553, O551, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O553, O551, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O553, O552, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O553, O552, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O553, O552, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O553, O552, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O554, O546, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O554, O546, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O554, O546, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O554, O546, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O554, O551, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O554, O551, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O554, O551, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O554, O551, O568, O548, O549, O592, O593, O84, O403],
    &[O564, O554, O552, O563, O548, O549, O592, O593, O84, O403],
    &[O564, O554, O552, O565, O548, O549, O592, O593, O84, O403],
    &[O566, O554, O552, O567, O548, O549, O592, O593, O84, O403],
    &[O566, O554, O552, O568, O548, O549, O592, O593, O84, O403],
    &[O28, O594, O71, O397, O398, O399, O400],
    &[O28, O71],
    &[O64, O84, O439, O88],
    &[O83, O254],
    &[O32, O432, O433, O397, O398, O399, O400],
    &[O32, O444],
    &[O477, O444, O392, O541, O86],
    &[O486, O444, O392, O595, O86],
    &[O397, O398, O399, O400],
    &[O28, O84, O71, O403, O314, O447, O596, O464, O88],
    &[O28, O597, O464, O598],
    &[O28, O597, O464, O598, O599, O400],
    &[O28, O84, O71, O403, O72, O464, O88],
    &[O28, O71, O314, O596],
    &[O28, O71, O314],
    &[O32, O391, O392, O600],
    &[O601, O391, O445, O600],
    &[O30, O444, O445, O600],
    &[O28, O84, O463, O403, O495, O86, O88, O501, O502, O503],
    &[O32, O84, O602, O403, O603, O86, O88, O501, O502, O503],
    &[O28, O84, O463, O403, O495, O447, O604, O86, O88, O501],
    &[O28, O463, O72],
    &[O28, O84, O463, O403, O495, O86, O87, O88],
    &[O28, O394, O84, O71, O403, O496, O86, O87, O88, O397, O398, O399, O400],
    &[O28, O84, O463, O403, O495, O447, O604, O86, O88, O501, O502, O503],
    &[O32, O84, O602, O403, O603, O447, O600, O86, O88, O501, O502, O503],
    &[O605, O606],
    &[O605, O606, O607],
    &[O411, O412, O71, O397, O398, O399, O400],
    &[O64, O84, O391, O88],
    &[O64, O424, O84, O71, O88, O397, O398, O399, O400],
    &[O608, O609, O610, O611, O548, O558, O612],
    &[O608, O613, O614, O611, O548, O558, O612],
    &[O615, O613, O614, O611, O548, O558, O616],
    &[O615, O609, O610, O611, O548, O558, O616],
    &[O28, O617, O598, O618],
    &[O417, O619, O620, O621],
    &[O483, O84, O472, O403, O470, O622, O73, O623, O624, O625, O502, O503],
    &[O486, O84, O478, O403, O626, O627, O73, O623, O502, O503],
    &[O477, O84, O433, O403, O628, O629, O73, O630, O502, O503],
    &[O486, O84, O472, O403, O470, O627, O73, O623, O624, O625, O502, O503],
    &[O486, O472, O470, O627, O631, O632, O624, O625],
    &[O483, O472, O470, O622, O631, O632, O624, O625],
    &[O483, O84, O478, O403, O626, O622, O73, O623, O502, O503],
    &[O486, O84, O433, O403, O628, O627, O73, O630, O502, O503],
    &[O483, O433, O628, O622, O73, O623],
    &[O486, O71, O435, O627, O73, O630],
    &[O483, O84, O472, O403, O470, O622, O631, O632, O86, O624, O625, O502],
    &[O483, O84, O71, O403, O435, O622, O73, O623, O86, O502],
    &[O486, O84, O71, O403, O72, O627, O73, O623, O86, O502],
    &[O483, O84, O433, O403, O628, O622, O73, O623, O86, O502],
    &[O486, O84, O71, O403, O435, O627, O73, O630, O86, O502],
    &[O483, O84, O433, O403, O628, O622, O73, O86, O502],
    &[O486, O84, O71, O403, O435, O627, O73, O623, O86, O502],
    &[O633, O84, O318, O86, O87],
    &[O633, O84, O320, O86, O87],
    &[O486, O84, O472, O403, O626, O447, O634, O624, O625, O502, O503],
    &[O483, O84, O472, O403, O626, O447, O587, O88, O501, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O635, O88, O501, O502, O503],
    &[O483, O84, O472, O403, O626, O447, O588, O88, O501, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O550, O88, O501, O502, O503],
    &[O486, O84, O478, O403, O628, O447, O636, O502, O503],
    &[O486, O84, O478, O403, O628, O447, O637, O502, O503],
    &[O477, O84, O433, O403, O435, O447, O638, O502, O503],
    &[O477, O84, O433, O403, O435, O447, O639, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O636, O624, O625, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O637, O624, O625, O502, O503],
    &[O486, O469, O470, O447, O640, O624, O625, O502, O503],
    &[O486, O469, O470, O447, O641, O624, O625, O502, O503],
    &[O486, O84, O478, O403, O628, O447, O640, O502, O503],
    &[O486, O84, O478, O403, O628, O447, O641, O502, O503],
    &[O477, O84, O433, O403, O435, O447, O642, O502, O503],
    &[O477, O84, O433, O403, O435, O447, O643, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O640, O624, O625, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O641, O624, O625, O502, O503],
    &[O486, O472, O626, O447, O640, O624, O625, O502, O503],
    &[O486, O472, O626, O447, O641, O624, O625, O502, O503],
    &[O483, O469, O470, O447, O634, O624, O625, O502, O503],
    &[O483, O469, O470, O447, O644, O624, O625, O502, O503],
    &[O483, O472, O626, O447, O634, O645, O646, O502, O503],
    &[O483, O472, O626, O447, O644, O645, O646, O502, O503],
    &[O483, O472, O647, O447, O634, O645, O646, O502, O503],
    &[O483, O472, O647, O447, O644, O645, O646, O502, O503],
    &[O483, O472, O470, O447, O634, O645, O646, O502, O503],
    &[O483, O472, O470, O447, O644, O645, O646, O502, O503],
    &[O483, O648, O626, O447, O634, O645, O646, O502, O503],
    &[O483, O648, O626, O447, O644, O645, O646, O502, O503],
    &[O483, O648, O647, O447, O634, O645, O646, O502, O503],
    &[O483, O648, O647, O447, O644, O645, O646, O502, O503],
    &[O483, O648, O470, O447, O634, O645, O646, O502, O503],
    &[O483, O648, O470, O447, O644, O645, O646, O502, O503],
    &[O483, O469, O626, O447, O634, O645, O646, O502, O503],
    &[O483, O469, O626, O447, O644, O645, O646, O502, O503],
    &[O483, O469, O647, O447, O634, O645, O646, O502, O503],
    &[O483, O469, O647, O447, O644, O645, O646, O502, O503],
    &[O483, O469, O470, O447, O634, O645, O646, O502, O503],
    &[O483, O469, O470, O447, O644, O645, O646, O502, O503],
    &[O483, O84, O472, O403, O626, O447, O588, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O550, O502, O503],
    &[O483, O84, O472, O403, O626, O447, O587, O502, O503],
    &[O486, O84, O472, O403, O626, O447, O635, O502, O503],
    &[O483, O84, O478, O403, O628, O447, O634, O502, O503],
    &[O483, O84, O478, O403, O628, O447, O644, O502, O503],
    &[O486, O84, O433, O403, O435, O447, O550, O502, O503],
    &[O486, O84, O433, O403, O435, O447, O635, O502, O503],
    &[O483, O433, O435, O447, O634, O502, O503],
    &[O483, O433, O435, O447, O644, O502, O503],
    &[O486, O71, O72, O447, O550, O502, O503],
    &[O486, O71, O72, O447, O635, O502, O503],
    &[O483, O84, O472, O403, O626, O447, O634, O624, O625, O502, O503],
    &[O483, O84, O472, O403, O626, O447, O644, O624, O625, O502, O503],
    &[O483, O84, O433, O403, O435, O447, O634, O624, O625, O502, O503],
    &[O483, O84, O433, O403, O435, O447, O644, O624, O625, O502, O503],
    &[O483, O472, O626, O447, O634, O624, O625, O502, O503],
    &[O483, O472, O626, O447, O644, O624, O625, O502, O503],
    &[O473, O469, O626, O447, O572, O502, O503],
    &[O473, O469, O626, O447, O571, O502, O503],
    &[O483, O84, O433, O403, O435, O447, O588, O86, O502, O503],
    &[O486, O84, O433, O403, O435, O447, O550, O86, O502, O503],
    &[O483, O84, O433, O403, O435, O447, O587, O86, O502, O503],
    &[O486, O84, O433, O403, O435, O447, O635, O86, O502, O503],
    &[O483, O84, O71, O403, O72, O649, O86, O502],
    &[O483, O84, O71, O403, O72, O650, O86, O502],
    &[O486, O84, O71, O403, O72, O559, O86, O502],
    &[O486, O84, O71, O403, O72, O651, O86, O502],
    &[O483, O84, O478, O403, O628, O447, O588, O86, O502, O503],
    &[O486, O84, O478, O403, O628, O447, O550, O86, O502, O503],
    &[O483, O84, O478, O403, O628, O447, O587, O86, O502, O503],
    &[O486, O84, O478, O403, O628, O447, O635, O86, O502, O503],
    &[O483, O84, O433, O403, O435, O649, O86, O502],
    &[O483, O84, O433, O403, O435, O650, O86, O502],
    &[O483, O84, O472, O403, O626, O649, O86, O624, O625, O502],
    &[O483, O84, O472, O403, O626, O650, O86, O624, O625, O502],
    &[O652, O653, O654, O655, O656, O657, O624, O625],
    &[O658, O659, O654, O655, O656, O657, O624, O625],
    &[O483, O472, O626, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O626, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O647, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O647, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O470, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O470, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O626, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O626, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O647, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O647, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O470, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O470, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O626, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O626, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O647, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O647, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O470, O447, O634, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O470, O447, O644, O660, O661, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O473, O469, O626, O447, O572, O660, O661, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O473, O469, O626, O447, O571, O660, O661, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O626, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O626, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O647, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O647, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O470, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O472, O470, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O626, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O626, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O647, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O647, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O470, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O648, O470, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O626, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O626, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O647, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O647, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O470, O447, O634, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O483, O469, O470, O447, O644, O662, O663, O645, O646, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O473, O469, O626, O447, O572, O662, O663, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O473, O469, O626, O447, O571, O662, O663, O654, O655, O656, O657, O624, O625, O502, O503],
    &[O28, O664, O607, O464],
    &[O665, O254, O254],
    &[O666, O443, O254],
    &[O667, O668, O669, O670, O671, O672, O673, O674, O675, O676, O677, O678, O679, O680, O681, O682, O683, O684, O685, O686, O687],
    &[O667, O670, O671, O672, O673, O674, O675, O676, O677, O678, O684, O685, O686, O687],
    &[O667, O672, O673, O674, O675, O676, O678, O679, O680, O681, O683, O688, O689, O690, O691, O684, O685, O686, O687],
    &[O1, O692],
    &[O692, O692],
    &[O692],
    &[O693, O694, O695, O696, O697, O698, O699, O700, O701],
    &[O692, O0],
    &[O702, O703],
    &[O667, O668, O669, O670, O671, O672, O673, O704, O675, O676, O677, O678, O705, O680, O681, O682, O683, O685, O706, O707, O708, O709, O710, O711, O712, O713, O714, O715, O716, O717, O718, O719, O720, O721, O722, O723, O724, O725, O726, O727, O728, O729, O730, O731, O732, O733, O734, O735, O736, O737, O738, O739, O740, O741, O742, O743, O744, O745, O746, O747, O748, O749, O750, O751, O752, O753, O754, O755, O756, O757, O758],
    &[O759, O0, O0, O0, O0, O0, O0],
    &[O759, O0, O0, O1, O1, O1, O1, O0, O0],
    &[O760, O761, O0, O761, O760],
    &[O762, O763, O0, O761, O760],
    &[O759, O0],
    &[O1, O764],
    &[O674, O676, O678, O679, O681, O683, O684, O685, O687],
    &[O667, O674, O676, O678, O679, O681, O683, O684, O685, O687],
    &[O667, O674, O676, O678, O684, O685, O687],
    &[O674, O676, O678, O679, O681, O683, O688, O690, O691, O684, O685, O687],
    &[O667, O674, O676, O678, O679, O681, O683, O688, O690, O691, O684, O685, O687],
    &[O765],
    &[O765, O1],
    &[O1, O765, O1],
    &[O765, O0, O0],
    &[O764, O692, O0, O0],
    &[O692, O766, O692],
    &[O692, O767, O692],
    &[O766, O768, O692, O692],
    &[O767, O769, O692, O692],
    &[O667, O770, O1, O771],
    &[O772, O770, O1, O771],
    &[O759, O773, O760],
    &[O759, O760],
    &[O760, O760],
    &[O774, O760],
    &[O759, O759, O0, O1],
    &[O759, O760, O1],
    &[O760, O760, O1],
    &[O774, O760, O1],
    &[O759, O759, O1, O1, O1, O1, O0, O0, O0, O1, O1, O1, O1, O0, O0, O1, O1, O1, O1],
    &[O759, O775, O1, O0],
    &[O759, O759, O759, O759, O0, O0, O0],
    &[O760, O775, O1, O0],
    &[O760, O776, O1, O0],
    &[O774, O775, O1, O0],
]);
