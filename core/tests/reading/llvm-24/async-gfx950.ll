define amdgpu_kernel void @async_global(ptr addrspace(1) %in, ptr addrspace(3) %t) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %g = getelementptr inbounds float, ptr addrspace(1) %in, i32 %i
  call void @llvm.amdgcn.global.load.async.lds(ptr addrspace(1) %g, ptr addrspace(3) %t, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.asyncmark()
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %g, ptr addrspace(3) %t, i32 4, i32 256, i32 0)
  %p = getelementptr inbounds float, ptr addrspace(3) %t, i32 %i
  %q = getelementptr inbounds float, ptr addrspace(3) %p, i32 8
  %r = getelementptr inbounds float, ptr addrspace(3) %p, i32 24
  %a = load float, ptr addrspace(3) %p
  call void @llvm.amdgcn.wait.asyncmark(i16 0)
  %b = load float, ptr addrspace(3) %q
  %c = load float, ptr addrspace(3) %r
  %d = fmul float %a, %b
  %e = fsub float %d, %c
  store float %e, ptr addrspace(1) %g
  ret void
}
