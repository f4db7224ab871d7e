define amdgpu_kernel void @waits(ptr addrspace(1) %out, ptr addrspace(3) %t) {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds i32, ptr addrspace(3) %t, i32 %i
  %q = getelementptr inbounds i32, ptr addrspace(3) %p, i32 8
  %r = getelementptr inbounds i32, ptr addrspace(3) %p, i32 24
  %a = load i32, ptr addrspace(3) %p
  call void @llvm.amdgcn.s.waitcnt(i32 3952)
  call void @llvm.amdgcn.s.waitcnt(i32 115)
  call void @llvm.amdgcn.s.waitcnt(i32 0)
  call void @llvm.amdgcn.s.waitcnt(i32 53119)
  call void @llvm.amdgcn.s.waitcnt(i32 -1)
  call void @llvm.amdgcn.s.barrier()
  %b = load i32, ptr addrspace(3) %q
  %c = load i32, ptr addrspace(3) %r
  %h = lshr i32 %a, 16
  %d = xor i32 %h, %b
  %e = mul i32 %d, %c
  store i32 %e, ptr addrspace(1) %out
  ret void
}
