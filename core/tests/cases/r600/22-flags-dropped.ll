; llc: -mtriple=r600 -mcpu=cypress -stop-before=finalize-isel
; Gives a FLOOR with nnan and a MUL_IEEE without.
define amdgpu_kernel void @f() {
  %addr = call i32 @llvm.r600.read.tgid.x()
  %out = inttoptr i32 %addr to ptr addrspace(3)
  %ia = call i32 @llvm.r600.read.tgid.y()
  %a = bitcast i32 %ia to float
  %f = call nnan float @llvm.floor.f32(float %a)
  %r = fmul nnan float %f, 0.5
  store volatile float %r, ptr addrspace(3) %out
  ret void
}
