// What the pairs need of HIP's and OpenCL's own headers, so that they compile with no device library.
#define TX __builtin_amdgcn_workitem_id_x()
#define TY __builtin_amdgcn_workitem_id_y()
#define BX __builtin_amdgcn_workgroup_id_x()
#define BY __builtin_amdgcn_workgroup_id_y()
#define GID (BX * 256 + TX)
#define SYNC                                                                           \
  (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"), __builtin_amdgcn_s_barrier(), \
   __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup"))

#ifdef __HIP__
#define KERNEL extern "C" __attribute__((global)) void
#define DEVICE static __attribute__((device))
#define SHARED __attribute__((shared))
#endif

// The one change of a pair.
#ifdef MENDED
#define CHANGE(before, after) after
#else
#define CHANGE(before, after) before
#endif
