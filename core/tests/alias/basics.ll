define void @fields(ptr addrspace(1) %p, ptr addrspace(1) noalias %q, i64 %i, i64 %j) {
  %x = getelementptr inbounds { i32, i32 }, ptr addrspace(1) %p, i64 %i, i32 0
  %y = getelementptr inbounds { i32, i32 }, ptr addrspace(1) %p, i64 %j, i32 1
  store i32 0, ptr addrspace(1) %x
  store i32 0, ptr addrspace(1) %y
  store i64 0, ptr addrspace(1) %p
  store i32 0, ptr addrspace(1) %q
  ret void
}
