attributes #0 = { noinline optnone }
attributes #1 = { "target-features"="-xnack" }
attributes #2 = { "target-features"="-load-store-opt" }
; Numbered as llc numbers them, so that they print the same on both sides.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!pool = !{!3, !6, !7, !8, !9, !10, !11, !12, !13, !14, !18, !20, !21, !24, !26, !27}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !5)
!5 = !{}
!6 = distinct !DISubprogram(name: "helper", scope: !1, file: !1, line: 20, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2, column: 1)
!8 = distinct !DILexicalBlock(scope: !7, file: !1, line: 3, column: 1)
!9 = distinct !DILexicalBlock(scope: !3, file: !1, line: 4, column: 1)
!10 = distinct !DILocation(line: 5, column: 2, scope: !7)
!11 = distinct !DILocation(line: 5, column: 7, scope: !3)
!12 = !DILocation(line: 0, scope: !3)
!13 = !DILocalVariable(name: "x", scope: !3)
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !16, i64 0}
!16 = !{!"char", !17, i64 0}
!17 = !{!"root"}
!18 = !{!19, !19, i64 0}
!19 = !{!"float", !16, i64 0}
!20 = !{!16, !16, i64 0}
!21 = !{!22}
!22 = distinct !{!22, !23}
!23 = distinct !{!23}
!24 = !{!25}
!25 = distinct !{!25, !23}
!26 = !{i32 0, i32 100}
!27 = !{!28, !19, i64 4}
!28 = !{!"pair", !15, i64 0, !19, i64 4}
