#pragma once

#include "model/stack/Evaluation.h"

#include <QObject>

namespace sw {

/// What is selected, shared by all views. Names survive a new reading of the file.
class Selection final : public QObject {
    Q_OBJECT

public:
    /// The current resource, perhaps as one member or shorthand of it: "web[0]". Empty if there is none.
    QString address() const { return m_address; }
    /// The key of the current resource: "web".
    QString key() const { return keyOfAddress(m_address); }
    /// The keys of all selected resources.
    const QStringList &keys() const { return m_keys; }
    /// The current entry of the file: {"resources", "web"}, {"variables", "env"}. Empty if there is none.
    QStringList entry() const { return m_address.isEmpty() ? m_entry : QStringList{"resources", key()}; }

    void select(const QString &address)
    {
        change(address, address.isEmpty() ? QStringList() : QStringList{keyOfAddress(address)}, {});
    }
    /// The last becomes the current one.
    void selectKeys(const QStringList &keys) { change(keys.isEmpty() ? QString() : keys.last(), keys, {}); }
    void selectEntry(const QString &section, const QString &key)
    {
        if (section == u"resources")
            select(key);
        else
            change({}, {}, {section, key});
    }

signals:
    void changed();
    /// Asks for the YAML pane to be shown, with its cursor there.
    void jumpRequested(const sw::SourceLocation &place);

private:
    void change(const QString &address, const QStringList &keys, const QStringList &entry)
    {
        if (address == m_address && keys == m_keys && entry == m_entry)
            return;
        m_address = address;
        m_keys = keys;
        m_entry = entry;
        emit changed();
    }

    QString m_address;
    QStringList m_keys;
    QStringList m_entry;
};

} // namespace sw
