//! What a file has apart from its contents, which a rename over it could lose.

pub use system::can_stand_in;

#[cfg(any(target_os = "linux", target_os = "macos"))]
mod system {
    use std::collections::BTreeMap;
    use std::fs::{File, Metadata};
    use std::os::unix::fs::MetadataExt;

    use xattr::FileExt;

    /// Gives `new` what it can of `old`, and says whether they then differ in nothing but their contents.
    pub fn can_stand_in(new: &File, old: &File) -> bool {
        let attributes = |file: &File| -> BTreeMap<_, _> {
            let names = file.list_xattr().into_iter().flatten();
            names.map(|name| (name.clone(), file.get_xattr(name).ok().flatten())).collect()
        };
        for (name, value) in attributes(old) {
            // A refusal shows in the comparison below.
            let _ = value.map(|value| new.set_xattr(name, &value));
        }
        let properties = |metadata: &Metadata| (metadata.dev(), metadata.uid(), metadata.gid(), metadata.mode());
        let (Ok(new_metadata), Ok(old_metadata)) = (new.metadata(), old.metadata()) else { return false };
        old_metadata.nlink() == 1
            && properties(&new_metadata) == properties(&old_metadata)
            && attributes(new) == attributes(old)
            && ![new, old].into_iter().any(has_separate_access_list)
    }

    /// Linux keeps an access list as an extended attribute.
    #[cfg(target_os = "linux")]
    fn has_separate_access_list(_: &File) -> bool {
        false
    }

    #[cfg(target_os = "macos")]
    fn has_separate_access_list(file: &File) -> bool {
        use std::ffi::{c_int, c_void};
        use std::os::fd::AsRawFd;

        const ACL_TYPE_EXTENDED: c_int = 0x100;
        unsafe extern "C" {
            fn acl_get_fd_np(file: c_int, kind: c_int) -> *mut c_void;
            fn acl_free(list: *mut c_void) -> c_int;
        }
        // SAFETY: The file is open, and the list is freed once and never read.
        unsafe {
            let list = acl_get_fd_np(file.as_raw_fd(), ACL_TYPE_EXTENDED);
            if !list.is_null() {
                acl_free(list);
            }
            !list.is_null()
        }
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Security::{
        DACL_SECURITY_INFORMATION, GROUP_SECURITY_INFORMATION, GetKernelObjectSecurity, OWNER_SECURITY_INFORMATION,
    };
    use windows_sys::Win32::Storage::FileSystem::{
        BY_HANDLE_FILE_INFORMATION, FILE_ATTRIBUTE_ARCHIVE, FILE_ATTRIBUTE_NORMAL, FileStreamInfo,
        GetFileInformationByHandle, GetFileInformationByHandleEx,
    };

    /// More than the largest access list.
    const BUFFER_BYTES: u32 = 1 << 17;

    /// Whether `new` would differ from `old` in nothing but its contents.
    pub fn can_stand_in(new: &File, old: &File) -> bool {
        // Any write changes these two.
        let attributes = |file: BY_HANDLE_FILE_INFORMATION| {
            file.dwFileAttributes & !(FILE_ATTRIBUTE_ARCHIVE | FILE_ATTRIBUTE_NORMAL)
        };
        let (Some(new_information), Some(old_information)) = (information(new), information(old)) else { return false };
        old_information.nNumberOfLinks == 1
            && attributes(new_information) == attributes(old_information)
            && security(new) == security(old)
            && !has_named_streams(old)
    }

    fn information(file: &File) -> Option<BY_HANDLE_FILE_INFORMATION> {
        let mut information = BY_HANDLE_FILE_INFORMATION::default();
        // SAFETY: The file is open, and the call fills a value of the type that it asks for.
        (unsafe { GetFileInformationByHandle(file.as_raw_handle(), &mut information) } != 0).then_some(information)
    }

    /// Zeros, aligned as the system needs.
    fn buffer() -> Vec<u64> {
        vec![0; BUFFER_BYTES as usize / size_of::<u64>()]
    }

    /// The owner, the group and the access list, if the disk has such things.
    fn security(file: &File) -> Option<Vec<u64>> {
        let parts = OWNER_SECURITY_INFORMATION | GROUP_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION;
        let (mut buffer, mut length) = (buffer(), 0);
        // SAFETY: The file is open, and the buffer is as long as the call is told.
        let result = unsafe {
            GetKernelObjectSecurity(file.as_raw_handle(), parts, buffer.as_mut_ptr().cast(), BUFFER_BYTES, &mut length)
        };
        (result != 0).then_some(buffer)
    }

    /// Named streams are what other systems call extended attributes.
    fn has_named_streams(file: &File) -> bool {
        let mut buffer = buffer();
        // SAFETY: The file is open, and the buffer is as long as the call is told.
        unsafe {
            GetFileInformationByHandleEx(file.as_raw_handle(), FileStreamInfo, buffer.as_mut_ptr().cast(), BUFFER_BYTES)
        };
        // The list begins with the offset of its second entry. A disk that has no streams leaves the zeros.
        buffer[0] as u32 != 0
    }
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
mod system {
    use std::fs::File;

    /// We cannot see access lists here, so any file may have one.
    pub fn can_stand_in(_new: &File, _old: &File) -> bool {
        false
    }
}
