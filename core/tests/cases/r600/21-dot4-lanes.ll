; llc: -mtriple=r600 -mcpu=cypress -stop-before=finalize-isel
; Gives DOT_4 with a COPY for src0_X and for src0_Y.
define amdgpu_kernel void @f() {
  %addr = call i32 @llvm.r600.read.tgid.x()
  %out = inttoptr i32 %addr to ptr addrspace(3)
  %ia = call i32 @llvm.r600.read.tgid.y()
  %a = bitcast i32 %ia to float
  %f = call float @llvm.floor.f32(float %a)
  %na = fneg float %a
  %nf = fneg float %f
  %af = call float @llvm.fabs.f32(float %f)
  %u0 = insertelement <4 x float> <float poison, float poison, float 0.5, float 0.5>, float %na, i32 0
  %u = insertelement <4 x float> %u0, float %af, i32 1
  %v = insertelement <4 x float> <float poison, float 1.0, float 1.0, float 1.0>, float %nf, i32 0
  %r = call float @llvm.r600.dot4(<4 x float> %u, <4 x float> %v)
  store volatile float %r, ptr addrspace(3) %out
  ret void
}
