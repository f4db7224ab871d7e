; Each function is at one of the limits of LLVM's searches, or just past it.

declare void @look(...)

define void @uses_100(ptr noalias %p, ptr %table) {
  %q = load ptr, ptr %table
  call void (...) @look(ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p)
  store i32 0, ptr %p
  store i32 0, ptr %q
  ret void
}

define void @uses_101(ptr noalias %p, ptr %table) {
  %q = load ptr, ptr %table
  call void (...) @look(ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p, ptr captures(none) %p)
  store i32 0, ptr %p
  store i32 0, ptr %q
  ret void
}

define void @steps(ptr noalias %p0, ptr %table) {
  %q = load ptr, ptr %table
  store i32 0, ptr %q
  %p1 = getelementptr i32, ptr %p0, i64 1
  %p2 = getelementptr i32, ptr %p1, i64 1
  %p3 = getelementptr i32, ptr %p2, i64 1
  %p4 = getelementptr i32, ptr %p3, i64 1
  %p5 = getelementptr i32, ptr %p4, i64 1
  %p6 = getelementptr i32, ptr %p5, i64 1
  %p7 = getelementptr i32, ptr %p6, i64 1
  %p8 = getelementptr i32, ptr %p7, i64 1
  %p9 = getelementptr i32, ptr %p8, i64 1
  %p10 = getelementptr i32, ptr %p9, i64 1
  %p11 = getelementptr i32, ptr %p10, i64 1
  %p12 = getelementptr i32, ptr %p11, i64 1
  store i32 0, ptr %p0
  store i32 0, ptr %p1
  store i32 0, ptr %p2
  store i32 0, ptr %p10
  store i32 0, ptr %p11
  store i32 0, ptr %p12
  ret void
}

define void @index_depth(ptr %p, i64 %i0) {
  %i1 = add i64 %i0, 1
  %i2 = add i64 %i1, 1
  %i3 = add i64 %i2, 1
  %i4 = add i64 %i3, 1
  %i5 = add i64 %i4, 1
  %i6 = add i64 %i5, 1
  %i7 = add i64 %i6, 1
  %i8 = add i64 %i7, 1
  %i9 = add i64 %i8, 1
  %i10 = add i64 %i9, 1
  %i11 = add i64 %i10, 1
  %i12 = add i64 %i11, 1
  %i13 = add i64 %i12, 1
  %p0 = getelementptr i32, ptr %p, i64 %i0
  store i32 0, ptr %p0
  %p6 = getelementptr i32, ptr %p, i64 %i6
  store i32 0, ptr %p6
  %p7 = getelementptr i32, ptr %p, i64 %i7
  store i32 0, ptr %p7
  %p13 = getelementptr i32, ptr %p, i64 %i13
  store i32 0, ptr %p13
  ret void
}

define void @blocks_31(ptr %p, ptr %q, i1 %c) {
entry:
  br label %b0
b0:
  %base = load ptr, ptr %p
  %x = getelementptr i32, ptr %base, i64 1
  %y = getelementptr i32, ptr %base, i64 2
  br i1 %c, label %b1, label %b2
b1:
  br label %b2
b2:
  %z = phi ptr [ %x, %b0 ], [ %y, %b1 ]
  store i32 0, ptr %z
  store i32 0, ptr %base
  br label %b3
b3:
  br label %b4
b4:
  br label %b5
b5:
  br label %b6
b6:
  br label %b7
b7:
  br label %b8
b8:
  br label %b9
b9:
  br label %b10
b10:
  br label %b11
b11:
  br label %b12
b12:
  br label %b13
b13:
  br label %b14
b14:
  br label %b15
b15:
  br label %b16
b16:
  br label %b17
b17:
  br label %b18
b18:
  br label %b19
b19:
  br label %b20
b20:
  br label %b21
b21:
  br label %b22
b22:
  br label %b23
b23:
  br label %b24
b24:
  br label %b25
b25:
  br label %b26
b26:
  br label %b27
b27:
  br label %b28
b28:
  br label %b29
b29:
  br label %b30
b30:
  br label %b31
b31:
  ret void
}

define void @blocks_32(ptr %p, ptr %q, i1 %c) {
entry:
  br label %b0
b0:
  %base = load ptr, ptr %p
  %x = getelementptr i32, ptr %base, i64 1
  %y = getelementptr i32, ptr %base, i64 2
  br i1 %c, label %b1, label %b2
b1:
  br label %b2
b2:
  %z = phi ptr [ %x, %b0 ], [ %y, %b1 ]
  store i32 0, ptr %z
  store i32 0, ptr %base
  br label %b3
b3:
  br label %b4
b4:
  br label %b5
b5:
  br label %b6
b6:
  br label %b7
b7:
  br label %b8
b8:
  br label %b9
b9:
  br label %b10
b10:
  br label %b11
b11:
  br label %b12
b12:
  br label %b13
b13:
  br label %b14
b14:
  br label %b15
b15:
  br label %b16
b16:
  br label %b17
b17:
  br label %b18
b18:
  br label %b19
b19:
  br label %b20
b20:
  br label %b21
b21:
  br label %b22
b22:
  br label %b23
b23:
  br label %b24
b24:
  br label %b25
b25:
  br label %b26
b26:
  br label %b27
b27:
  br label %b28
b28:
  br label %b29
b29:
  br label %b30
b30:
  br label %b31
b31:
  br label %b32
b32:
  ret void
}
