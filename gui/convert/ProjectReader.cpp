#include "gui/convert/ProjectReader.h"

#include "gui/clouds/SignInDialog.h"
#include "gui/theme/Icons.h"
#include "services/live/Inventory.h"

#include <QStyledItemDelegate>

namespace sw {

ProjectReader::ProjectReader(ConvertTools tools) : m_tools(std::move(tools))
{
    setObjectName("projectCloud");
    setAccessibleName(tr("Cloud"));
    setPlaceholderText(tr("Choose a cloud"));
    setItemDelegate(new QStyledItemDelegate(this));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    m_tools.accounts.run<Result<QStringList>>(
        [](const Accounts &accounts, Clock *) { return readyTask(availableClouds(accounts.environment)); },
        this, [this](const Result<QStringList> &clouds) { offer(clouds); });
}

void ProjectReader::offer(const Result<QStringList> &clouds)
{
    const QStringList names = clouds ? *clouds : QStringList();
    for (const QString &name : names)
        addItem(themedIcon("cloud"), name, name);
    addItem(themedIcon("sandbox", Tone::Simulated), sandboxCloudName, sandboxCloudName);
    const StackSession &session = *m_tools.accounts.session;
    QString usual = session.isOpen() ? session.cloud() : m_tools.accounts.environment.value("OS_CLOUD");
    if (usual.isEmpty() && names.size() == 1)
        usual = names.first();
    setCurrentIndex(findData(usual));
    emit listed(clouds.diagnostics());
}

void ProjectReader::read(const QString &file)
{
    const StackOptions options{.file = file,
                               .cloud = cloud(),
                               .stateDirectory = m_tools.stateDirectory,
                               .secrets = m_tools.accounts.secrets,
                               .processEnvironment = m_tools.accounts.environment};
    emit began();
    m_tools.accounts.run<Result<convert::Inventory>>(
        [options](const Accounts &, Clock *clock) { return readInventory({options, clock}); }, this,
        [this, options, reading = ++m_readings](const Result<convert::Inventory> &inventory) {
            if (reading != m_readings)
                return;
            emit finished(inventory);
            if (!inventory && wantedSecrets(inventory.diagnostics())) {
                askToSignIn(m_tools.accounts, options.cloud, inventory.diagnostics(), window(),
                            [this, file = options.file] { read(file); });
            }
        });
}

} // namespace sw
