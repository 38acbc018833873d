#pragma once

#include "tests/cloud/support/TestCloud.h"

namespace sw::test {

/// Sends requests that are written as text, such as "GET network/ports?device_id=$router", and removes all
/// that they made. In a request, "$name" stands for a value that was remembered, and ' for ".
class Probe {
public:
    Probe();

    const TestCloud &cloud() const { return m_cloud; }
    void remember(const QString &name, const QString &value);
    QString expand(QString text) const;
    QJsonValue json(const QString &text) const;
    ApiRequest request(const QString &line, const QString &body = {}) const;

    ApiReply send(const QString &line, const QString &body = {});
    /// The object in the reply's envelope. Any other answer than a success fails the test.
    QJsonObject object(const QString &line, const QString &body = {});
    /// Posts, and remembers the new object's ID.
    QJsonObject create(const QString &name, const QString &path, const QString &body);
    /// All pages.
    QJsonArray list(const QString &path, const QString &collection);
    /// The IDs in all pages, sorted, in the form "$a $b" where they were remembered.
    QString names(const QString &path, const QString &collection);
    bool waitForStatus(const QString &path, const QString &status);
    bool waitUntilGone(const QString &path);

    /// False if something would not go.
    bool cleanUp();

private:
    bool remove(const QString &path);

    TestCloud m_cloud;
    QMap<QString, QString> m_values;
    QMultiMap<QString, QString> m_made; ///< IDs by collection.
};

/// "409 SubnetInUse", or only the status where there is no error type.
QString verdict(const ApiReply &reply);

} // namespace sw::test
