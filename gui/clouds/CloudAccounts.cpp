#include "gui/clouds/CloudAccounts.h"

#include "services/openstack/SessionSecrets.h"

namespace sw {

CloudAccounts::CloudAccounts(const Studio &studio, QWidget *, const QProcessEnvironment &)
    : m_secrets(std::make_shared<SessionSecrets>()),
      m_manage(studio.commands.add({"manageClouds", tr("&Manage clouds…"), "cloud", {}, {}, Menu::Clouds}))
{
}

std::shared_ptr<SessionSecrets> CloudAccounts::secrets() const
{
    return m_secrets;
}

} // namespace sw
