; What objects two pointers are in, and whether an address escapes.

@half = addrspace(1) global i16 0, align 2
@padded = addrspace(1) global i16 0, align 8
@weak = weak addrspace(1) global i16 0
@array = addrspace(1) global [8 x i32] zeroinitializer
@second = alias i32, getelementptr (i32, ptr addrspace(1) @array, i64 1)

declare void @look(ptr captures(none))
declare void @keep(ptr)
declare ptr @pass(ptr captures(ret: address, provenance))
declare void @llvm.memset.p0.i64(ptr captures(none), i8, i64, i1)
declare noalias ptr @allocate()

define void @globals(ptr addrspace(1) %p, ptr addrspace(1) dereferenceable(64) %large) {
  %inner = getelementptr inbounds i8, ptr addrspace(1) %p, i64 16
  store i32 0, ptr addrspace(1) %p
  store i32 0, ptr addrspace(1) %inner
  store i8 0, ptr addrspace(1) %large
  store i16 0, ptr addrspace(1) @half
  store i16 0, ptr addrspace(1) @padded
  store i16 0, ptr addrspace(1) @weak
  store i32 0, ptr addrspace(1) @array
  store i32 0, ptr addrspace(1) @second
  store i64 0, ptr addrspace(1) getelementptr inbounds nuw (i8, ptr addrspace(1) @array, i64 4)
  ret void
}

define void @constants(ptr %p, ptr addrspace(3) %shared) {
  store i32 0, ptr %p
  store i32 0, ptr addrspace(3) %shared
  store i32 0, ptr null
  store i32 0, ptr poison
  store i32 0, ptr addrspace(3) undef
  store i32 0, ptr addrspace(3) null
  store i32 0, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) null, i32 4)
  store i32 0, ptr addrspace(3) inttoptr (i32 8 to ptr addrspace(3))
  ret void
}

define void @valid_null(ptr %p) null_pointer_is_valid {
  store i32 0, ptr %p
  store i32 0, ptr null
  ret void
}

define void @escapes(ptr %p, ptr noalias %looked, ptr noalias %kept, ptr noalias %stored, ptr noalias %passed,
    ptr noalias %compared, ptr noalias %number, ptr noalias %volatile, { ptr, i32 } %pair) {
  call void @look(ptr %looked)
  call void @keep(ptr %kept)
  store ptr %stored, ptr %p
  %result = call ptr @pass(ptr %passed)
  %same = icmp eq ptr %compared, %p
  %bits = ptrtoint ptr %number to i64
  %fresh = call ptr @allocate()
  %loaded = load ptr, ptr %p
  %field = extractvalue { ptr, i32 } %pair, 0
  store i32 0, ptr %looked
  store i32 0, ptr %kept
  store i32 0, ptr %stored
  store i32 0, ptr %passed
  store i32 0, ptr %compared
  store i32 0, ptr %number
  store volatile i32 0, ptr %volatile
  store i32 0, ptr %fresh
  store i32 0, ptr %result
  store i32 0, ptr %loaded
  store i32 0, ptr %field
  ret void
}

define void @copies(ptr %p, ptr noalias %plain, ptr noalias %volatile) {
  call void @llvm.memset.p0.i64(ptr %plain, i8 0, i64 16, i1 false)
  call void @llvm.memset.p0.i64(ptr %volatile, i8 0, i64 16, i1 true)
  %loaded = load ptr, ptr %p
  store i32 0, ptr %plain
  store i32 0, ptr %volatile
  store i32 0, ptr %loaded
  ret void
}

define void @buffers(ptr addrspace(1) noalias %p, ptr addrspace(1) %q, ptr addrspace(5) byval(i32) %copy) {
  %first = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 64, i32 0)
  %other = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %q, i16 0, i64 64, i32 0)
  %later = getelementptr i8, ptr addrspace(7) %first, i32 8
  store i32 0, ptr addrspace(7) %first
  store i32 0, ptr addrspace(7) %other
  store i32 0, ptr addrspace(7) %later
  store i32 0, ptr addrspace(1) %p
  store i32 0, ptr addrspace(1) %q
  store i32 0, ptr addrspace(5) %copy
  ret void
}
