; llc: -mtriple=r600 -mcpu=cypress -stop-before=finalize-isel
; Gives FMA_eg with three constants.
define amdgpu_kernel void @f() {
  %addr = call i32 @llvm.r600.read.tgid.x()
  %out = inttoptr i32 %addr to ptr addrspace(3)
  %ia = call i32 @llvm.r600.read.tgid.y()
  %a = bitcast i32 %ia to float
  %k0 = load float, ptr addrspace(8) inttoptr (i32 -8192 to ptr addrspace(8))
  %k1 = load float, ptr addrspace(8) inttoptr (i32 40 to ptr addrspace(8))
  %k2 = load float, ptr addrspace(8) inttoptr (i32 56 to ptr addrspace(8))
  %r = call float @llvm.fma.f32(float %k0, float %k1, float %k2)
  store volatile float %r, ptr addrspace(3) %out
  ret void
}
