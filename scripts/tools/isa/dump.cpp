// Prints what LLVM's libraries know about one target, amdgcn or r600, as JSON.
// The Python beside it decides what the tables keep, and packs them.

#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCInstBuilder.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

// The target's headers are not installed, but its functions link once declared.
namespace llvm {
class SIInstrInfo {
public:
  int pseudoToMCOpcode(int) const;
};
namespace AMDGPU {
struct BufferFormat {
  unsigned Format, Bits, Components, NumberKind;
};
const BufferFormat *getGcnBufferFormatInfo(uint8_t, const MCSubtargetInfo &);
uint8_t getOperandIdxName(uint16_t, int16_t);
int getSDWAOp(uint16_t);
int getVOPe32(uint16_t);
int getVOPe64(uint16_t);
int getMaskedMIMGOp(unsigned, unsigned);
int getMUBUFBaseOpcode(unsigned);
int getMUBUFOpcode(unsigned, unsigned);
int getMTBUFBaseOpcode(unsigned);
int getMTBUFOpcode(unsigned, unsigned);
} // namespace AMDGPU
namespace R600 {
uint8_t getOperandIdxName(uint16_t, int16_t);
int getLDSNoRetOp(uint16_t);
} // namespace R600
} // namespace llvm

using namespace llvm;
using json::Array;
using json::Object;

namespace {

class Backend {
public:
  explicit Backend(StringRef Name) : IsGcn(Name == "amdgcn"), Scratch("", Context) {
    std::string Error;
    Triple Target(Name);
    Machine.reset(TargetRegistry::lookupTarget(Target, Error)
                      ->createTargetMachine(Target, "", "", {}, std::nullopt));
    Printer.reset(Machine->getTarget().createMCInstPrinter(
        Target, 0, *Machine->getMCAsmInfo(), *Machine->getMCInstrInfo(), *Machine->getMCRegisterInfo()));
    Default = &subtarget(IsGcn ? "gfx900" : "cypress");
    Instructions = Default->getInstrInfo();
    Registers = Default->getRegisterInfo();
    for (const auto &Processor : Default->getAllProcessorDescriptions())
      Processors.emplace_back(Processor.Key, &subtarget(Processor.Key));
    // In the order of `Target::class_mode`.
    for (StringRef Witness : {"gfx900", "gfx1030", "gfx90a", "gfx1250"})
      Modes.push_back(IsGcn ? subtarget(Witness).getInstrInfo() : Instructions);
  }

  Object describe() {
    return Object{{"opcodes", opcodes()}, {"classes", classes()}, {"processors", processors()}};
  }

private:
  bool IsGcn;
  LLVMContext Context;
  Module Scratch;
  std::unique_ptr<TargetMachine> Machine;
  std::unique_ptr<MCInstPrinter> Printer;
  const TargetSubtargetInfo *Default;
  const TargetInstrInfo *Instructions;
  const TargetRegisterInfo *Registers;
  std::vector<std::pair<StringRef, const TargetSubtargetInfo *>> Processors;
  std::vector<const TargetInstrInfo *> Modes;

  const TargetSubtargetInfo &subtarget(StringRef Processor) {
    auto *Type = FunctionType::get(Type::getVoidTy(Context), false);
    auto *Probe = Function::Create(Type, Function::ExternalLinkage, "", Scratch);
    Probe->addFnAttr("target-cpu", Processor);
    return *Machine->getSubtargetImpl(*Probe);
  }

  json::Value opcodeName(int Opcode) {
    if (Opcode < 0 || Opcode >= int(Instructions->getNumOpcodes()))
      return nullptr;
    return Instructions->getName(Opcode);
  }

  json::Value className(int Class) {
    if (Class < 0)
      return nullptr;
    return StringRef(Registers->getRegClassName(Registers->getRegClass(Class))).lower();
  }

  Array registerNames(ArrayRef<MCPhysReg> List) {
    Array Names;
    for (MCPhysReg Register : List)
      Names.push_back(StringRef(Registers->getName(Register)).lower());
    return Names;
  }

  Array operandClasses(const MCOperandInfo &Info) {
    Array Classes;
    for (const TargetInstrInfo *Mode : Modes)
      Classes.push_back(className(Mode->getOpRegClassID(Info)));
    return Classes;
  }

  Array operands(const MCInstrDesc &Desc) {
    Array Operands;
    for (auto [Index, Info] : enumerate(Desc.operands()))
      Operands.push_back(Object{
          {"name", IsGcn ? AMDGPU::getOperandIdxName(Desc.Opcode, Index)
                         : R600::getOperandIdxName(Desc.Opcode, Index)},
          {"type", Info.OperandType},
          {"classes", operandClasses(Info)},
          {"tied", Desc.getOperandConstraint(Index, MCOI::TIED_TO)},
          {"early_clobber", Desc.getOperandConstraint(Index, MCOI::EARLY_CLOBBER) >= 0}});
    return Operands;
  }

  // The opcode's siblings with one to four dwords of data.
  Array resized(unsigned Opcode) {
    Array Siblings;
    int Buffer = AMDGPU::getMUBUFBaseOpcode(Opcode), Typed = AMDGPU::getMTBUFBaseOpcode(Opcode);
    bool IsImage = Instructions->getName(Opcode).starts_with("IMAGE_");
    for (unsigned Dwords = 1; Dwords <= 4; ++Dwords)
      Siblings.push_back(opcodeName(IsImage       ? AMDGPU::getMaskedMIMGOp(Opcode, Dwords)
                                    : Buffer >= 0 ? AMDGPU::getMUBUFOpcode(Buffer, Dwords)
                                    : Typed >= 0  ? AMDGPU::getMTBUFOpcode(Typed, Dwords)
                                                  : -1));
    return Siblings;
  }

  // One digit for each processor: whether it has an encoding of the opcode.
  std::string encodable(unsigned Opcode) {
    std::string Digits;
    for (auto [Name, Subtarget] : Processors) {
      auto *Info = reinterpret_cast<const SIInstrInfo *>(Subtarget->getInstrInfo());
      bool IsReal = Name != "generic" && Name != "generic-hsa";
      Digits += IsReal && Info->pseudoToMCOpcode(Opcode) >= 0 ? '1' : '0';
    }
    return Digits;
  }

  // How the assembly starts, for each processor. It is empty where there is no encoding.
  Array mnemonics(unsigned Opcode) {
    Array Mnemonics;
    for (auto [Name, Subtarget] : Processors) {
      auto *Info = reinterpret_cast<const SIInstrInfo *>(Subtarget->getInstrInfo());
      int Encoding = Name.starts_with("gfx") ? Info->pseudoToMCOpcode(Opcode) : -1;
      const char *Text = nullptr;
      if (Encoding >= 0 && !Instructions->get(Encoding).isPseudo())
        Text = Printer->getMnemonic(MCInstBuilder(Encoding)).first;
      Mnemonics.push_back(Text ? Text : "");
    }
    return Mnemonics;
  }

  // Encodings replace the pseudos only when code is emitted, so MIR never holds them.
  bool isEncoding(const MCInstrDesc &Desc) {
    StringRef Name = Instructions->getName(Desc.Opcode);
    return IsGcn && !Desc.isPseudo() && !Name.starts_with("IMAGE_") && Name != "V_ILLEGAL";
  }

  Array opcodes() {
    Array Opcodes;
    for (unsigned Opcode = 0; Opcode < Instructions->getNumOpcodes(); ++Opcode) {
      const MCInstrDesc &Desc = Instructions->get(Opcode);
      if (isEncoding(Desc))
        continue;
      Array Properties;
      for (auto [Name, Holds] : {std::pair{"load", Desc.mayLoad()},
                                 {"store", Desc.mayStore()},
                                 {"side_effects", Desc.hasUnmodeledSideEffects()},
                                 {"call", Desc.isCall()},
                                 {"terminator", Desc.isTerminator()},
                                 {"barrier", Desc.isBarrier()},
                                 {"variadic", Desc.isVariadic()},
                                 {"compare", Desc.isCompare()},
                                 {"generic", Desc.isPreISelOpcode()}})
        if (Holds)
          Properties.push_back(Name);
      Object Facts{{"name", opcodeName(Opcode)},
                   {"number", Opcode},
                   {"results", Desc.getNumDefs()},
                   {"operands", operands(Desc)},
                   {"implicit_defs", registerNames(Desc.implicit_defs())},
                   {"implicit_uses", registerNames(Desc.implicit_uses())},
                   {"properties", std::move(Properties)},
                   {"target_flags", Desc.TSFlags}};
      if (IsGcn) {
        Facts["e32"] = opcodeName(AMDGPU::getVOPe32(Opcode));
        Facts["e64"] = opcodeName(AMDGPU::getVOPe64(Opcode));
        Facts["sdwa"] = opcodeName(AMDGPU::getSDWAOp(Opcode));
        Facts["resized"] = resized(Opcode);
        Facts["encodable"] = encodable(Opcode);
        Facts["mnemonics"] = mnemonics(Opcode);
      } else {
        Facts["no_return"] = opcodeName(R600::getLDSNoRetOp(Opcode));
      }
      Opcodes.push_back(std::move(Facts));
    }
    return Opcodes;
  }

  Array classes() {
    Array Classes;
    for (const TargetRegisterClass *Class : Registers->regclasses()) {
      Array Subclasses;
      for (const TargetRegisterClass *Other : Registers->regclasses())
        if (Class->hasSubClassEq(Other))
          Subclasses.push_back(className(Other->getID()));
      Classes.push_back(Object{{"name", className(Class->getID())},
                               {"bits", Registers->getRegSizeInBits(*Class).getFixedValue()},
                               {"allocatable", Class->isAllocatable()},
                               {"target_flags", Class->TSFlags},
                               {"subclasses", std::move(Subclasses)}});
    }
    return Classes;
  }

  Array processors() {
    Array List;
    for (auto [Name, Subtarget] : Processors) {
      Array Features, Formats;
      for (const auto &Feature : Subtarget->getAllProcessorFeatures())
        if (Subtarget->hasFeature(Feature.Value))
          Features.push_back(Feature.Key);
      for (unsigned Number = 0; IsGcn && Number < 128; ++Number)
        if (const auto *Format = AMDGPU::getGcnBufferFormatInfo(Number, *Subtarget))
          Formats.push_back(Array{Number, Format->Bits, Format->Components, Format->NumberKind});
      List.push_back(Object{
          {"name", Name}, {"features", std::move(Features)}, {"formats", std::move(Formats)}});
    }
    return List;
  }
};

} // namespace

int main(int, char **Arguments) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  outs() << json::Value(Backend(Arguments[1]).describe());
}
