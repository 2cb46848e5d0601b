from scipy import signal
from statsmodels.tsa.arima_process import arma_acf

from tests.oracles import oracle


@oracle("timeseries.ar2-and-ma")
def _(g):
    ar, ma = [1, -g.a1, -g.a2], [1, g.m1, g.m2]
    return {
        "ar-correlation": arma_acf(ar, [1], 2)[1],
        "ar-distant": signal.lfilter([1], ar, [g.constant] * 2000)[-1],
        "ma-correlation": arma_acf([1], ma, 2)[1],
        "ma-forecast": g.mu + signal.lfilter(ma, [1], [g.previous, g.latest, 0, 0])[1 + int(g.horizon)],
    }
