#pragma once

#include "tests/cloud/support/Probe.h"
#include "tests/support/Suite.h"

/// What the engine relies on OpenStack to do. Where the sandbox and the lab differ, the sandbox is wrong.
/// The tests share one small topology, which initTestCase() builds; cleanupTestCase() removes all they made.
class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase();
    void cleanup();
    void cleanupTestCase();

    void offersVersionsAndCatalogs();
    void censusCountsWhatTheProjectOwns();
    void refuses_data();
    void refuses();

    void subnetGetsDefaults_data();
    void subnetGetsDefaults();
    void ruleIsNormalised_data();
    void ruleIsNormalised();
    void duplicateRuleIsNamed();
    void bulkRulesAreAllOrNothing();
    void neutronFilters_data();
    void neutronFilters();
    void listsArePagedAtOneHundred();
    void portGetsDefaultsAndUpdates();
    void floatingIpNeedsARouterAndOutlivesItsPort();
    void deletionsCascade();

    void keypairKeepsItsKey();
    void serverShowsWhatItWasGiven();
    void serverLabelsAreReplaced();
    void failedServerKeepsItsMark();
    void serverIsResizedAndRebuilt();
    void serverIsRebootedStoppedAndStarted();
    void consoleHasALogAndNoViewer();
    void interfaceIsAttachedAndDetached();
    void volumeIsFoundUpdatedAndGrown();
    void volumeIsAttachedAndDetached();
    void deletedServerFreesPortsAndVolumes();

    void faultDecidesWhatLands_data();
    void faultDecidesWhatLands();
    void faultSkipsAndRunsOut();
    void droppedReadIsRetriedInTheOpen();
    void lateRequestLandsAfterItsRefusal();

private:
    void createPort(const QString &name);
    void createVolume(const QString &name);
    /// `fields` is the inside of a JSON object.
    void createServer(const QString &name, const QString &fields);

    std::unique_ptr<sw::test::Probe> m_probe;
    QJsonObject m_censusBefore;
};

/// Fails unless the object has all the fields of the probe's JSON text.
#define COMPARE_FIELDS(object, expected)                                                                     \
    do {                                                                                                     \
        const QJsonObject wantedFields = m_probe->json(expected).toObject();                                 \
        QCOMPARE(fieldsLike((object), wantedFields), wantedFields);                                          \
    } while (false)

QJsonObject fieldsLike(const QJsonObject &object, const QJsonObject &model);
