define amdgpu_kernel void @barrier(ptr addrspace(1) %out, ptr addrspace(3) %t) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds float, ptr addrspace(3) %t, i32 %i
  %q = getelementptr inbounds float, ptr addrspace(3) %p, i32 8
  %r = getelementptr inbounds float, ptr addrspace(3) %p, i32 24
  %a = load float, ptr addrspace(3) %p
  call void asm sideeffect "s_barrier", "~{memory}"()
  %b = load float, ptr addrspace(3) %q
  %c = load float, ptr addrspace(3) %r
  %d = call float asm "v_max_f32 $0, $1, $2", "=v,v,v"(float %a, float %b)
  %e = call float asm "v_add_f32 $0, $0, $2", "=v,0,v,~{vcc}"(float %d, float %c)
  store float %e, ptr addrspace(1) %out
  ret void
}
