#include "services/platform/FileSystem.h"

#include <QDir>
#include <QScopeGuard>

#include <windows.h>

#include <aclapi.h>
#include <io.h>

#include <array>

namespace sw {
namespace {

bool isPrivateMode(int mode)
{
    return (mode & 077) == 0;
}

/// The error of setting `access`, which is null for a list that has only what the folder hands down.
DWORD setAccess(HANDLE file, ACL *access)
{
    ACL empty{};
    InitializeAcl(&empty, sizeof empty, ACL_REVISION);
    const SECURITY_INFORMATION inheritance =
        access ? PROTECTED_DACL_SECURITY_INFORMATION : UNPROTECTED_DACL_SECURITY_INFORMATION;
    return SetSecurityInfo(file, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheritance, nullptr, nullptr,
                           access ? access : &empty, nullptr);
}

DWORD keepToThisUser(HANDLE file, bool isFolder)
{
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return GetLastError();
    const auto close = qScopeGuard([token] { CloseHandle(token); });
    struct {
        TOKEN_USER token;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> room;
    } user{};
    if (DWORD size = 0; !GetTokenInformation(token, TokenUser, &user, sizeof user, &size))
        return GetLastError();

    EXPLICIT_ACCESS_W entry{FILE_ALL_ACCESS, SET_ACCESS,
                            DWORD(isFolder ? SUB_CONTAINERS_AND_OBJECTS_INHERIT : NO_INHERITANCE)};
    BuildTrusteeWithSidW(&entry.Trustee, user.token.User.Sid);
    ACL *access = nullptr;
    if (const DWORD error = SetEntriesInAclW(1, &entry, nullptr, &access); error != ERROR_SUCCESS)
        return error;
    const auto release = qScopeGuard([access] { LocalFree(access); });
    return setAccess(file, access);
}

constexpr DWORD rightToSetAccess = READ_CONTROL | WRITE_DAC;
constexpr DWORD sharedWithAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

} // namespace

bool setFileMode(QFileDevice &file, int mode)
{
    if (!isPrivateMode(mode))
        return true;
    // A QSaveFile does not tell the name of its draft, and its own handle may not set the access.
    const int descriptor = file.handle();
    if (descriptor < 0)
        return false;
    const HANDLE reopened =
        ReOpenFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), rightToSetAccess, sharedWithAll, 0);
    if (reopened == INVALID_HANDLE_VALUE)
        return false;
    const auto close = qScopeGuard([reopened] { CloseHandle(reopened); });
    return keepToThisUser(reopened, false) == ERROR_SUCCESS;
}

QString changeFileMode(const QString &path, int mode)
{
    const std::wstring name = QDir::toNativeSeparators(path).toStdWString();
    const HANDLE file = CreateFileW(name.c_str(), rightToSetAccess, sharedWithAll, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file == INVALID_HANDLE_VALUE)
        return qt_error_string(int(GetLastError()));
    const auto close = qScopeGuard([file] { CloseHandle(file); });
    const DWORD error =
        isPrivateMode(mode) ? keepToThisUser(file, QFileInfo(path).isDir()) : setAccess(file, nullptr);
    return error == ERROR_SUCCESS ? QString() : qt_error_string(int(error));
}

// Qt would say that everyone may write to it.
int fileMode(const QFileInfo &file)
{
    return file.isDir() ? 0755 : 0644;
}

QString pathKey(const QString &path)
{
    return path.toCaseFolded();
}

} // namespace sw
