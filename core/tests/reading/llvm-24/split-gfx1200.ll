define amdgpu_kernel void @split_barrier(ptr addrspace(1) %out, ptr addrspace(3) %t) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds i32, ptr addrspace(3) %t, i32 %i
  %q = getelementptr inbounds i32, ptr addrspace(3) %p, i32 8
  %r = getelementptr inbounds i32, ptr addrspace(3) %p, i32 24
  store i32 %i, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.wait.dscnt(i16 0)
  call void @llvm.amdgcn.s.barrier.signal(i32 -1)
  call void @llvm.amdgcn.s.barrier.wait(i16 -1)
  %b = load i32, ptr addrspace(3) %q
  %c = load i32, ptr addrspace(3) %r
  %e = mul i32 %b, %c
  store i32 %e, ptr addrspace(1) %out
  ret void
}
