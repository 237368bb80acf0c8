//! As much confinement as an ordinary user can ask for: no privileges, and low integrity.
//!
//! Such a process cannot write to the user's files, registry keys or other processes. It can still read the files,
//! and use the network.

use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use windows_sys::Win32::Foundation::ERROR_SUCCESS;
use windows_sys::Win32::Security::Authorization::{SE_FILE_OBJECT, SetNamedSecurityInfoW};
use windows_sys::Win32::Security::{
    ACL, ACL_REVISION, AddMandatoryAce, CONTAINER_INHERIT_ACE, CreateRestrictedToken, DISABLE_MAX_PRIVILEGE,
    InitializeAcl, LABEL_SECURITY_INFORMATION, OBJECT_INHERIT_ACE, PSID, SECURITY_MANDATORY_LABEL_AUTHORITY, SID,
    SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_ASSIGN_PRIMARY, TOKEN_DUPLICATE,
    TOKEN_MANDATORY_LABEL, TOKEN_QUERY, TokenIntegrityLevel,
};
use windows_sys::Win32::System::SystemServices::{
    SE_GROUP_INTEGRITY, SECURITY_MANDATORY_LOW_RID, SID_REVISION, SYSTEM_MANDATORY_LABEL_NO_WRITE_UP,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

use super::{check, owned, wide};

/// `S-1-16-4096`
static LOW_INTEGRITY: SID = SID {
    Revision: SID_REVISION as u8,
    SubAuthorityCount: 1,
    IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
    SubAuthority: [SECURITY_MANDATORY_LOW_RID as u32],
};

/// The calls take it as mutable, and only read it.
fn low_integrity() -> PSID {
    (&raw const LOW_INTEGRITY).cast_mut().cast()
}

/// The token for programs. `None` if it is not wanted, cannot be made, or no scratch folder could be opened to it.
pub(super) fn lowered() -> Option<BorrowedHandle<'static>> {
    static TOKEN: LazyLock<io::Result<OwnedHandle>> = LazyLock::new(|| {
        if crate::platform::wants_portable() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let trial = tempfile::TempDir::with_prefix("upsolve-")?;
        allow_writing(trial.path())?;
        lower_own_token()
    });
    TOKEN.as_ref().ok().map(AsHandle::as_handle)
}

fn lower_own_token() -> io::Result<OwnedHandle> {
    let access = TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ASSIGN_PRIMARY | TOKEN_ADJUST_DEFAULT;
    let (mut own, mut restricted) = (null_mut(), null_mut());
    // SAFETY: each call fills in a new handle, and the three lists are empty.
    let token = unsafe {
        check(OpenProcessToken(GetCurrentProcess(), access, &raw mut own))?;
        let own = owned(own)?;
        let (from, to) = (own.as_raw_handle(), &raw mut restricted);
        // A process may use a restricted copy of its own token with no privilege. The copy has the same access.
        check(CreateRestrictedToken(from, DISABLE_MAX_PRIVILEGE, 0, null(), 0, null(), 0, null(), to))?;
        owned(restricted)?
    };
    let label = SID_AND_ATTRIBUTES { Sid: low_integrity(), Attributes: SE_GROUP_INTEGRITY as u32 };
    let label = TOKEN_MANDATORY_LABEL { Label: label };
    let size = (size_of_val(&label) + size_of::<SID>()) as u32;
    // SAFETY: the structure is live, and is the one of that class. The size counts the SID that it points to.
    check(unsafe { SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, (&raw const label).cast(), size) })?;
    Ok(token)
}

/// Lets a process of low integrity write in `folder`, and to whatever is put there later.
pub(super) fn allow_writing(folder: &Path) -> io::Result<()> {
    // Enough for a header and one entry, and aligned as they need.
    let mut room = [0_u32; 16];
    let (size, list) = (size_of_val(&room) as u32, room.as_mut_ptr().cast::<ACL>());
    let (name, inheritance) = (wide(folder), OBJECT_INHERIT_ACE | CONTAINER_INHERIT_ACE);
    // SAFETY: the list has that size, the SID is valid, and the name ends with a zero.
    let outcome = unsafe {
        check(InitializeAcl(list, size, ACL_REVISION))?;
        check(AddMandatoryAce(list, ACL_REVISION, inheritance, SYSTEM_MANDATORY_LABEL_NO_WRITE_UP, low_integrity()))?;
        let what = LABEL_SECURITY_INFORMATION;
        SetNamedSecurityInfoW(name.as_ptr(), SE_FILE_OBJECT, what, null_mut(), null_mut(), null(), list)
    };
    if outcome == ERROR_SUCCESS { Ok(()) } else { Err(io::Error::from_raw_os_error(outcome as i32)) }
}
