; Accesses to one array, as kernels index it.

%particle = type { <3 x float>, i16, double }

define void @fields(ptr addrspace(1) %p, i64 %i, i64 %j) {
  %position = getelementptr inbounds %particle, ptr addrspace(1) %p, i64 %i
  %kind = getelementptr inbounds %particle, ptr addrspace(1) %p, i64 %j, i32 1
  %mass = getelementptr inbounds %particle, ptr addrspace(1) %p, i64 %j, i32 2
  %third = getelementptr inbounds [3 x i32], ptr addrspace(1) %p, i64 %i, i64 2
  %first = getelementptr inbounds [3 x i32], ptr addrspace(1) %p, i64 %j
  %wrapping = getelementptr [3 x i32], ptr addrspace(1) %p, i64 %j
  store <3 x float> poison, ptr addrspace(1) %position
  store i16 0, ptr addrspace(1) %kind
  store i64 0, ptr addrspace(1) %mass
  store i32 0, ptr addrspace(1) %third
  store i32 0, ptr addrspace(1) %first
  store i32 0, ptr addrspace(1) %wrapping
  ret void
}

define void @extensions(ptr addrspace(1) %p, i32 %i) {
  %safe = add nsw i32 %i, 1
  %wraps = add i32 %i, 2
  %unsigned = zext i32 %i to i64
  %positive = zext nneg i32 %i to i64
  %a = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %b = getelementptr i32, ptr addrspace(1) %p, i32 %safe
  %c = getelementptr i32, ptr addrspace(1) %p, i32 %wraps
  %d = getelementptr i32, ptr addrspace(1) %p, i64 %unsigned
  %e = getelementptr i32, ptr addrspace(1) %p, i64 %positive
  store i32 0, ptr addrspace(1) %a
  store i64 0, ptr addrspace(1) %b
  store i32 0, ptr addrspace(1) %c
  store i32 0, ptr addrspace(1) %d
  store i32 0, ptr addrspace(1) %e
  ret void
}

define void @ranges(ptr addrspace(3) %tile, i32 %i, <2 x i32> %v, float %f) {
  %id = call range(i32 0, 64) i32 @llvm.amdgcn.workitem.id.x()
  %lane = and i32 %i, 15
  %least = call i32 @llvm.umax(i32 %i, i32 100)
  %both = and <2 x i32> %v, <i32 3, i32 255>
  %narrow = extractelement <2 x i32> %both, i64 0
  %test = fcmp olt float %f, 0.0
  %flag = zext i1 %test to i32
  %partner = xor i32 %id, 1
  %upper = getelementptr inbounds i8, ptr addrspace(3) %tile, i32 256
  %a = getelementptr inbounds i32, ptr addrspace(3) %tile, i32 %id
  %b = getelementptr inbounds i32, ptr addrspace(3) %upper, i32 %lane
  %c = getelementptr inbounds nuw i32, ptr addrspace(3) %tile, i32 %least
  %d = getelementptr inbounds i64, ptr addrspace(3) %tile, i32 %narrow
  %e = getelementptr inbounds i32, ptr addrspace(3) %tile, i32 %flag
  %g = getelementptr inbounds i32, ptr addrspace(3) %tile, i32 %partner
  store i32 0, ptr addrspace(3) %a
  store i32 0, ptr addrspace(3) %b
  store i32 0, ptr addrspace(3) %c
  store i32 0, ptr addrspace(3) %d
  store i32 0, ptr addrspace(3) %e
  store i32 0, ptr addrspace(3) %g
  ret void
}

; The condition of a select bounds the arm that it chooses.
define void @guarded_arm(ptr addrspace(1) %p, i32 noundef range(i32 0, 1024) %id) {
  %wide = zext i32 %id to i64
  %low = trunc i64 %wide to i32
  %small = icmp ult i32 %low, 16
  %large = xor i1 %small, true
  %index = select i1 %small, i64 %wide, i64 3
  %same = select i1 %large, i64 3, i64 %wide
  %other = select i1 %large, i64 %wide, i64 3
  %a = getelementptr inbounds i32, ptr addrspace(1) %p, i64 16
  %b = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %index
  %c = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %same
  %d = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %other
  store i32 0, ptr addrspace(1) %a
  store i32 0, ptr addrspace(1) %b
  store i32 0, ptr addrspace(1) %c
  store i32 0, ptr addrspace(1) %d
  ret void
}

; A reduction: the stride is not zero inside the loop, but may be after it.
define void @reduction(ptr addrspace(3) %tile, i32 %id, i32 %size) {
entry:
  %own = getelementptr inbounds i32, ptr addrspace(3) %tile, i32 %id
  br label %test
test:
  %stride = phi i32 [ %size, %entry ], [ %half, %body ]
  %done = icmp eq i32 %stride, 0
  br i1 %done, label %exit, label %body
body:
  %other = add i32 %id, %stride
  %far = getelementptr inbounds i32, ptr addrspace(3) %tile, i32 %other
  store i32 0, ptr addrspace(3) %own
  store i32 0, ptr addrspace(3) %far
  %half = lshr i32 %stride, 1
  br label %test
exit:
  %last = getelementptr inbounds i32, ptr addrspace(3) %own, i32 %stride
  store i32 0, ptr addrspace(3) %last
  ret void
}

; Two buffers that swap, and two pointers that walk side by side.
define void @phis(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q, ptr addrspace(1) %r, i1 %c) {
entry:
  %start = getelementptr i8, ptr addrspace(1) %r, i64 4
  br label %loop
loop:
  %front = phi ptr addrspace(1) [ %p, %entry ], [ %back, %loop ]
  %back = phi ptr addrspace(1) [ %q, %entry ], [ %front, %loop ]
  %low = phi ptr addrspace(1) [ %r, %entry ], [ %low.next, %loop ]
  %high = phi ptr addrspace(1) [ %start, %entry ], [ %high.next, %loop ]
  %low.next = getelementptr i8, ptr addrspace(1) %low, i64 8
  %high.next = getelementptr i8, ptr addrspace(1) %high, i64 8
  %one = select i1 %c, ptr addrspace(1) %p, ptr addrspace(1) %q
  %other = select i1 %c, ptr addrspace(1) %q, ptr addrspace(1) %p
  store i32 0, ptr addrspace(1) %front
  store i32 0, ptr addrspace(1) %back
  store i32 0, ptr addrspace(1) %low
  store i32 0, ptr addrspace(1) %high
  store i32 0, ptr addrspace(1) %one
  store i32 0, ptr addrspace(1) %other
  store i32 0, ptr addrspace(1) %p
  store i32 0, ptr addrspace(1) %start
  br i1 %c, label %loop, label %exit
exit:
  ret void
}
