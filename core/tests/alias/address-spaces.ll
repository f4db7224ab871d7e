; Every pair of address spaces, and flat pointers that come from the host.

@lds = addrspace(3) global i32 poison

define void @pairs(ptr %a0, ptr addrspace(1) %a1, ptr addrspace(2) %a2, ptr addrspace(3) %a3, ptr addrspace(4) %a4, ptr addrspace(5) %a5, ptr addrspace(6) %a6, ptr addrspace(7) %a7, ptr addrspace(8) %a8, ptr addrspace(9) %a9, ptr addrspace(10) %a10, ptr addrspace(4) %b4, ptr addrspace(6) %b6, ptr addrspace(2) %b2) {
  store i32 0, ptr %a0
  store i32 0, ptr addrspace(1) %a1
  store i32 0, ptr addrspace(2) %a2
  store i32 0, ptr addrspace(3) %a3
  store i32 0, ptr addrspace(4) %a4
  store i32 0, ptr addrspace(5) %a5
  store i32 0, ptr addrspace(6) %a6
  store i32 0, ptr addrspace(7) %a7
  store i32 0, ptr addrspace(8) %a8
  store i32 0, ptr addrspace(9) %a9
  store i32 0, ptr addrspace(10) %a10
  store i32 0, ptr addrspace(4) %b4
  store i32 0, ptr addrspace(6) %b6
  store i32 0, ptr addrspace(2) %b2
  store i64 0, ptr addrspace(4) %b4
  ret void
}

define amdgpu_kernel void @from_the_host(ptr %argument, ptr addrspace(4) %kernarg, ptr addrspace(3) %shared) {
  %constant = load ptr, ptr addrspace(4) %kernarg
  %loaded = load ptr, ptr %argument
  store i32 0, ptr %constant
  store i32 0, ptr %loaded
  store i32 0, ptr addrspace(3) %shared
  store i32 0, ptr addrspace(3) @lds
  store i32 0, ptr addrspacecast (ptr addrspace(3) @lds to ptr)
  ret void
}
