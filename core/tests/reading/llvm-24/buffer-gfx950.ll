define amdgpu_kernel void @async_buffer(ptr addrspace(8) %in, ptr addrspace(3) %t) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  call void @llvm.amdgcn.raw.ptr.buffer.load.async.lds(ptr addrspace(8) %in, ptr addrspace(3) %t, i32 4, i32 %i, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.asyncmark()
  call void @llvm.amdgcn.raw.ptr.buffer.load.lds(ptr addrspace(8) %in, ptr addrspace(3) %t, i32 4, i32 %i, i32 0, i32 256, i32 0)
  call void @llvm.amdgcn.wait.asyncmark(i16 0)
  %p = getelementptr inbounds float, ptr addrspace(3) %t, i32 %i
  %q = getelementptr inbounds float, ptr addrspace(3) %p, i32 8
  %a = load float, ptr addrspace(3) %p
  %b = load float, ptr addrspace(3) %q
  %d = fmul float %a, %b
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %d, ptr addrspace(8) %in, i32 %i, i32 0, i32 0)
  ret void
}
