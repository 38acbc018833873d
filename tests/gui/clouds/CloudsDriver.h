#pragma once

#include "services/openstack/CloudConfig.h"
#include "tests/gui/StudioDriver.h"

namespace sw::test {

/// Works the Clouds dialog by mouse and keys. Saving reaches the keychain, so register the suite with
/// stackwright_private_suites().
class CloudsDriver {
public:
    explicit CloudsDriver(const StudioDriver &studio) : m_studio(studio) {}

    /// Whether the keychain within reach, if any, is the test's own.
    static bool inPrivateSession();
    /// The lab's login, with its password, under the name "my-lab". Only inside the lab.
    static CloudConfig lab();

    /// Adds a cloud by form with its password, tests it, and clicks "Use this cloud". False unless the
    /// password went into the keychain and the dialog has closed.
    [[nodiscard]] bool addAndUse(const CloudConfig &cloud) const;

    /// Opens the dialog, and waits for its list.
    [[nodiscard]] bool open() const;
    /// Clicks Add, and types the name, the address, the user, the password, the project and any region.
    void fillIn(const CloudConfig &cloud) const;
    /// Replaces a field's text.
    void type(const QString &field, const QString &text) const;
    /// Opens a field's list, and takes an item.
    void pick(const QString &field, const QString &item) const;
    void select(int row) const;
    /// Clicks a button, and gives the sentence that its work ends with.
    QString verdictOf(const QString &button) const;
    /// Waits for work to end, and gives its sentence.
    QString verdict(const QString &name = "cloudVerdict") const;

private:
    const StudioDriver &m_studio;
};

} // namespace sw::test
