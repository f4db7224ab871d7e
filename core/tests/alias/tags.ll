; Stores with tags, which only the analyses of a full compile read.

; struct pair { int a; float b; };  struct nest { int c; struct pair d, e; };
define void @types(ptr %p, ptr %q, ptr %r, ptr %s, ptr %t, ptr %u, ptr %v, ptr %w, ptr %x, ptr %y, ptr %z) {
  store i32 0, ptr %p, !tbaa !10
  store i32 0, ptr %q, !tbaa !11
  store i32 0, ptr %r, !tbaa !12
  store i32 0, ptr %s, !tbaa !13
  store i32 0, ptr %t, !tbaa !14
  store i32 0, ptr %u, !tbaa !15
  store i32 0, ptr %v, !tbaa !16
  store i32 0, ptr %w, !tbaa !17
  store i32 0, ptr %x, !tbaa !18
  store i32 0, ptr %y, !tbaa !19
  store i32 0, ptr %z
  ; An overlap that the pointers prove beats the tags.
  %inside = getelementptr i8, ptr %p, i64 2
  store i32 0, ptr %p, !tbaa !12
  store i32 0, ptr %inside, !tbaa !12
  ret void
}

define void @scopes(ptr %p, ptr %q, ptr %r, ptr %s, ptr %t, ptr %u) {
  store i32 0, ptr %p, !alias.scope !30, !noalias !31
  store i32 0, ptr %q, !alias.scope !31
  store i32 0, ptr %r, !alias.scope !32
  store i32 0, ptr %s, !alias.scope !33
  store i32 0, ptr %t, !noalias !32
  store i32 0, ptr %u, !noalias !30
  store i32 0, ptr %p, !alias.scope !31
  ret void
}

!0 = !{!"C"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !3, i64 4}
!5 = !{!"nest", !2, i64 0, !4, i64 4, !4, i64 12}
!6 = !{!"another language"}
!7 = !{!"word", !6}
!10 = !{!2, !2, i64 0}
!11 = !{!1, !1, i64 0}
!12 = !{!3, !3, i64 0}
!13 = !{!4, !2, i64 0}
!14 = !{!4, !3, i64 4}
!15 = !{!5, !2, i64 0}
!16 = !{!5, !2, i64 4}
!17 = !{!5, !2, i64 12}
!18 = !{!5, !3, i64 16}
!19 = !{!7, !7, i64 0}

!20 = distinct !{!20, !"first domain"}
!21 = distinct !{!21}
!22 = distinct !{!22, !20, !"a"}
!23 = distinct !{!23, !20}
!24 = distinct !{!24, !21}
!30 = !{!22}
!31 = !{!23}
!32 = !{!22, !23}
!33 = !{!22, !24}
